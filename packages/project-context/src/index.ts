export { CcError } from "@cc/base";
export { gitAttributeLines, gitIgnoreLines } from "./git/git-lines.js";
export { mergeFiles } from "./git/merge-driver.js";
export { openProject } from "./open-project.js";
export { describeProblem } from "./problem.js";
export { globFault, readUntil, splitPatterns } from "./records/conditions.js";
export type {
  Agent,
  CommitOptions,
  CommitResult,
  Diagnostics,
  IdRepair,
  Issue,
  LogEntry,
  MergePaths,
  MergeResult,
  Milestone,
  MilestoneStatus,
  Note,
  Op,
  Outline,
  Plan,
  PlanChange,
  Priority,
  Problem,
  Project,
  ProjectConfig,
  ProjectOptions,
  ProjectRule,
  RecordOf,
  Reference,
  Settings,
  Step,
  StepStatus,
  Task,
  TaskStatus,
  TidyResult,
} from "./types.js";
