import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { readText, replaceFile, statOf } from "@cc/base/files";
import type { Context } from "@cc/core";
import { findSecrets, OLD_SECRETS, runtimeOf, UNSCRUBBED } from "@cc/core/internal";
import { count } from "../count.js";
import { type Finding, warn } from "./finding.js";

/** Opening a database takes old secrets out of its rows. Rebuilding the file is too slow for that moment. */
export async function* checkSecrets(cc: Context, isFile: boolean): AsyncGenerator<Finding> {
  const { store } = runtimeOf(cc);
  const found = Number((await store.values.get(OLD_SECRETS)) ?? 0);
  if (found === 0) return;
  const secrets = count(found, "secret");
  yield warn(
    `An earlier release stored ${secrets}. CC no longer shows them, but the database's files may still hold their bytes.`,
    "Run ccx doctor --fix, and replace any that are still in use.",
    async () => {
      // Nothing is this old, but expiry ends by rewriting a file that is marked so.
      await store.values.set(UNSCRUBBED, "secrets");
      await store.expire(new Date(0));
      await store.values.set(OLD_SECRETS, undefined);
      return isFile ? `Erased ${secrets}.` : `Deleted ${secrets}. Run VACUUM FULL to rewrite PostgreSQL's files too.`;
    },
  );
}

/** People and earlier releases write to the plan without redacting. */
export function* checkPlanSecrets(root: string, directory: string): Generator<Finding> {
  const folder = resolve(root, directory);
  const entries = statOf(folder)?.isDirectory() ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  for (const entry of entries.filter((it) => it.isFile() && /\.ya?ml$/i.test(it.name))) {
    const file = join(entry.parentPath, entry.name);
    const text = readText(file) ?? "";
    const spans = findSecrets(text);
    if (spans.length === 0) continue;
    const secrets = count(spans.length, "secret");
    const place = `${join(directory, file.slice(folder.length))}:${text.slice(0, spans[0]?.[0]).split("\n").length}`;
    yield warn(`${place}: the file holds ${secrets}.`, "Run ccx doctor --fix.", () => {
      // Without the usual brackets, which would begin a list in YAML.
      replaceFile(
        file,
        spans.reduceRight((rest, [start, end]) => `${rest.slice(0, start)}REDACTED${rest.slice(end)}`, text),
      );
      return `Erased ${secrets} from ${place}. What was committed stays in git's history, so replace it.`;
    });
  }
}
