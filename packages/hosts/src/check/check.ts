import { CcError, openContext, type Problem, type Session } from "@cc/core";
import { findGit, resolveSettings, type World } from "@cc/settings";
import { changedFiles, type DiffChoice } from "./changed-files.js";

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

/** Applies the project's guards to a git diff and validates the plan. It opens no database and writes nothing. */
export async function check({ world, ...choice }: { world: World } & DiffChoice): Promise<CheckReport> {
  const { root, directory } = resolveSettings({ ...world, minimal: true, readOnly: true }).options;
  const git = findGit(root) !== undefined;
  if (!git && (choice.staged || choice.base !== undefined)) {
    throw new CcError("GIT_FAILED", `${root} is not in a git repository, so there is no diff to check.`);
  }
  const files = git ? changedFiles(root, world.env, choice) : [];
  const cc = await openContext({ root, directory });
  try {
    // With no user, a session sees the project's rules alone, so everyone gets the same result.
    const violations = await findViolations(cc.session("check"), files);
    const problems = (await cc.project.read()).problems.map((problem) => ({
      ...problem,
      severity: severityOf(problem),
    }));
    const ok = [...violations, ...problems].every(({ severity }) => severity !== "error");
    return { ok, files: files.length, git, violations, problems };
  } finally {
    await cc.close();
  }
}

/** A link to a missing task blocks nothing. */
export function severityOf({ kind }: Problem): "error" | "warning" {
  return kind === "missing_link" ? "warning" : "error";
}

/** A verdict names one path for each rule, so the list is halved until each stands alone. */
async function findViolations(session: Session, paths: string[]): Promise<Violation[]> {
  const verdicts = paths.length > 0 ? await session.check({ paths }) : [];
  if (verdicts.length > 0 && paths.length > 1) {
    const half = paths.length >> 1;
    return [
      ...(await findViolations(session, paths.slice(0, half))),
      ...(await findViolations(session, paths.slice(half))),
    ];
  }
  return verdicts.map(({ decision, rule: { id, text } }) => ({
    file: paths[0] ?? "",
    severity: decision === "deny" ? "error" : "warning",
    rule: { id, text },
  }));
}
