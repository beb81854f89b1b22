import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CcError, openContext, type Problem, type Rule } from "@cc/core";
import { matchGuards } from "@cc/core/internal";
import { findGit, resolveSettings, type World } from "@cc/settings";
import { baseCommit, changedFiles, type DiffChoice } from "./changed-files.js";
import { type Project, snapshot } from "./snapshot.js";
import { staleBlocks } from "./stale-blocks.js";

export interface Violation {
  file: string;
  /** `warning` for a guard derived from a rule's wording. */
  severity: "error" | "warning";
  rule: { id: string; text: string };
}

export interface CheckReport {
  /** Nothing of severity `error` was found. */
  ok: boolean;
  /** Changed files that were looked at. */
  files: number;
  /** False outside a git repository, where only the plan is checked. */
  git: boolean;
  violations: Violation[];
  problems: (Problem & { severity: "error" | "warning" })[];
}

/**
 * Applies the project's guards to a git diff and validates the plan and the exported rules. It opens no database and changes nothing.
 * The guards from before the change hold too, or a change could delete the guard that forbids it.
 */
export async function check({ world, ...choice }: { world: World } & DiffChoice): Promise<CheckReport> {
  const { root, directory } = resolveSettings({ ...world, minimal: true, readOnly: true }).options;
  const git = findGit(root) !== undefined;
  if (!git && (choice.staged || choice.base !== undefined)) {
    throw new CcError("GIT_FAILED", `${root} is not in a git repository, so there is no diff to check.`);
  }
  const files = git ? changedFiles(root, world.env, choice) : [];
  const scratch = mkdtempSync(join(tmpdir(), "ccx-check-"));
  try {
    const project = { root, directory };
    const now = await readProject(choice.staged ? snapshot(project, world.env, scratch) : project);
    const commit = files.length > 0 && baseCommit(root, world.env, choice);
    const before = commit ? (await readProject(snapshot(project, world.env, scratch, commit))).rules : [];
    const inForce = [...before, ...now.rules].filter(({ status }) => status === "active");
    const violations = await findViolations(inForce, files, root);
    const stale = await staleBlocks(now.rules, { root, env: world.env, git, staged: choice.staged });
    const problems = [...now.problems, ...stale].map((problem) => ({ ...problem, severity: severityOf(problem) }));
    const ok = [...violations, ...problems].every(({ severity }) => severity !== "error");
    return { ok, files: files.length, git, violations, problems };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function readProject(project: Project): Promise<{ rules: Rule[]; problems: Problem[] }> {
  const cc = await openContext(project);
  try {
    // With no user, a session sees the project's rules alone, so everyone gets the same result.
    return { rules: await cc.session("check").rules({ all: true }), problems: (await cc.project.read()).problems };
  } finally {
    await cc.close();
  }
}

/** A link to a missing task blocks nothing. */
export function severityOf({ kind }: Problem): "error" | "warning" {
  return kind === "missing_link" ? "warning" : "error";
}

/** A verdict names one path for each rule, so the list is halved until each stands alone. */
async function findViolations(rules: Rule[], paths: string[], root: string): Promise<Violation[]> {
  const verdicts = paths.length > 0 ? await matchGuards(rules, { paths }, root) : [];
  if (verdicts.length > 0 && paths.length > 1) {
    const half = paths.length >> 1;
    const broken = verdicts.map(({ rule }) => rule);
    return [
      ...(await findViolations(broken, paths.slice(0, half), root)),
      ...(await findViolations(broken, paths.slice(half), root)),
    ];
  }
  // A rule may be there in its old and its new form.
  const distinct = verdicts.filter(({ rule }, at) => verdicts.findIndex((it) => it.rule.id === rule.id) === at);
  return distinct.map(({ decision, rule: { id, text } }) => ({
    file: paths[0] ?? "",
    severity: decision === "deny" ? "error" : "warning",
    rule: { id, text },
  }));
}
