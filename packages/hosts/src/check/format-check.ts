import { count } from "../count.js";
import type { CheckReport } from "./check.js";

/** One `file: severity: message` line for each finding, as editors and CI logs expect. */
export function formatCheck({ ok, files, git, violations, problems }: CheckReport): string {
  const lines = [
    ...violations.map(({ file, severity, rule }) => {
      const verb = severity === "error" ? "breaks" : "may break";
      return `${file}: ${severity}: ${verb} project rule ${rule.id}: ${JSON.stringify(rule.text)}`;
    }),
    ...problems.map(({ file, line, severity, message, fix }) => `${file}:${line}: ${severity}: ${message} ${fix}`),
  ].map((line) => line.replace(/\p{Cc}+/gu, " "));
  const errors = [...violations, ...problems].filter(({ severity }) => severity === "error").length;
  const scope = git ? `${count(files, "changed file")} and the plan` : "the plan (no git repository, so no diff)";
  return [...lines, `Checked ${scope}: ${ok ? "no errors" : count(errors, "error")}.`].join("\n");
}
