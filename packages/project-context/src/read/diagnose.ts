import type { Plan } from "../types.js";
import { byCodePoint } from "../yaml/canonical-json.js";
import { type Checked, findIssues } from "./checks.js";

const weights = { info: 1, warning: 3, error: 5 };

/** With `tasksOnly`, `context.yaml` could not be read, so that nothing is known to be missing from it. */
export function diagnose(
  plan: Checked,
  now: Date,
  tasksOnly: boolean,
): Pick<Plan, "diagnostics" | "hints" | "warnings"> {
  const issues = findIssues(plan, now).filter(({ category }) => !tasksOnly || category === "tasks");
  const ranked = issues.toSorted((a, b) => weights[b.severity] - weights[a.severity] || byCodePoint(a.id, b.id));
  const debts = ranked.filter(({ id }) => id !== "CONTEXT_EMPTY");
  const score = debts.reduce((sum, { severity }) => sum + weights[severity], 0);
  return {
    diagnostics: { debt_score: Math.min(score, 99), issues, top_issues: debts.slice(0, 3) },
    hints: [...new Set(ranked.map(({ suggestion }) => suggestion))],
    warnings: ranked.filter(({ severity }) => severity !== "info").map(({ message }) => message),
  };
}
