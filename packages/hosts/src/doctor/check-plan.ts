import { type IdRepair, openContext, type Project } from "@cc/core";
import { severityOf } from "../check/check.js";
import { count } from "../count.js";
import type { Site } from "../setup/site.js";
import { checkPlanSecrets } from "./check-secrets.js";
import { type Finding, fail, ok, warn } from "./finding.js";

export async function* checkPlan({ root, settings }: Site): AsyncGenerator<Finding> {
  const { directory } = settings.options;
  const cc = await openContext({ root, directory });
  try {
    yield* checkIds(cc.project);
    yield* checkPlanSecrets(root, directory);
    // Read after the repair, so that what it mended is not reported.
    const { tasks, rules, problems } = await cc.project.read();
    for (const problem of problems) {
      const report = severityOf(problem) === "error" ? fail : warn;
      yield report(`${problem.file}:${problem.line}: ${problem.message}`, problem.fix);
    }
    if (problems.length > 0) return;
    yield ok(`${directory}/ holds ${count(tasks.length, "task")} and ${count(rules.length, "project rule")}.`);
  } finally {
    await cc.close();
  }
}

async function* checkIds(project: Project): AsyncGenerator<Finding> {
  if (!(await project.read()).problems.some(({ kind }) => kind === "duplicate_id" || kind === "conflict")) return;
  const colliding = await project.repairIds({ dryRun: true });
  if (colliding.length === 0) return;
  const ids = [...new Set(colliding.map(({ from }) => from))].join(", ");
  yield fail(`More than one record has the id ${ids}.`, "Run ccx doctor --fix.", async () =>
    (await project.repairIds()).map(describeRepair).join(" "),
  );
}

function describeRepair({ from, to, updated, unsure }: IdRepair): string {
  const followers = updated.length > 0 ? `, and updated ${updated.join(", ")}` : "";
  const doubt = unsure.length > 0 ? ` Check which of the two ${unsure.join(", ")} should point at.` : "";
  return `Renumbered one ${from} to ${to}${followers}.${doubt}`;
}
