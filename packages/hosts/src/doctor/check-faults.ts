import { rmSync } from "node:fs";
import { count } from "../count.js";
import { faultsFile, readFaults } from "../hook/trace.js";
import type { Site } from "../setup/site.js";
import { ago, type Finding, warn } from "./finding.js";

const WEEK_MS = 7 * 86_400_000;

/** The faults that hooks met in the last week: the latest of each kind. */
export function* checkFaults({ settings: { state } }: Site): Generator<Finding> {
  const faults = readFaults(state).filter(({ at }) => Date.now() - Date.parse(at) < WEEK_MS);
  for (const [code, { at, host, event, message }] of new Map(faults.map((fault) => [fault.code, fault]))) {
    const times = count(faults.filter((fault) => fault.code === code).length, "fault");
    const summary = `${times} of kind ${code}, last ${ago(new Date(at))} (${host} ${event}): ${message}`;
    yield warn(summary, "Once the cause is gone, ccx doctor --fix clears this.", () => {
      rmSync(faultsFile(state), { force: true });
      return `Cleared ${summary}`;
    });
  }
}
