// Records and ops keep the snake_case of the files and tools, so that one spelling serves all three.

export type MilestoneStatus = "pending" | "active" | "done";
export type TaskStatus = "planned" | "active" | "done";
export type Priority = "high" | "normal" | "low";
export type StepStatus = "pending" | "in_progress" | "done";

export interface Milestone {
  id: string;
  name: string;
  description: string;
  status: MilestoneStatus;
  started: string | null;
  completed: string | null;
  outcomes: string | null;
  updated_at: string | null;
}

export interface Step {
  id: string;
  name: string;
  acceptance: string;
  status: StepStatus;
}

/** One thing that was tried, decided or left. */
export interface LogEntry {
  at: string | null;
  by: string | null;
  text: string;
}

export interface Task {
  id: string;
  name: string;
  goal: string;
  /** A parked task is `planned`, and a cancelled one `done`. */
  status: TaskStatus;
  /** Why it is set aside for now. */
  parked: string | null;
  /** Why it will not be done. */
  cancelled: string | null;
  /** What came of it. */
  outcome: string | null;
  priority: Priority;
  labels: string[];
  milestone: string | null;
  assignee: string | null;
  created_at: string;
  updated_at: string | null;
  steps: Readonly<Step>[];
  /** The id of the first step not done. */
  current_step: string | null;
  /** Steps done ÷ all steps; 0 with no steps. */
  progress: number;
  depends_on: string[];
  /** Those of `depends_on` that are open, cancelled or unreadable. */
  blocked_by: string[];
  /** Planned, not parked, and blocked by nothing. */
  ready: boolean;
  /** Oldest first. */
  log: Readonly<LogEntry>[];
}

export interface Note {
  id: string;
  content: string;
  /** How many more times `tidy` leaves it in place. */
  ttl: number;
  expiring: boolean;
  /** It never ages. */
  keep?: true;
}

export interface Reference {
  id: string;
  url: string;
  note: string;
  ttl: number;
  expiring: boolean;
  keep?: true;
}

export interface Agent {
  id: string;
  status: string;
  updated_at: string | null;
  /** Since `updated_at`; `null` when that is missing or unreadable. */
  age_seconds: number | null;
  /** Silent for longer than the heartbeat timeout. */
  stale: boolean;
}

/** A rule for everyone who works on the project, kept in `rules/<id>.yaml`. */
export interface ProjectRule {
  id: string;
  text: string;
  deny_paths: string[];
  deny_commands: string[];
  /** Globs of the files that it concerns. */
  for?: string[];
  /** The last day on which it holds, or a time. In an edit, "never" takes it away. */
  until?: string;
  /** What an agent that edited files should run before it finishes. */
  require_commands?: string[];
}

/** `cc.yaml`. What the file leaves out is absent here, so that the caller's defaults apply. */
export interface Settings {
  /** Tokens in a brief. */
  budget?: number;
  tiers: { core?: number; evolving?: number; turn?: number };
  /** CC-MCP's switch: `false` lifts the bounds on the tiers. */
  auto_cleanup?: boolean;
  /** @default "sequential" */
  ids: "sequential" | "random";
  intents: { name: string; description: string; tier: "core" | "evolving" | "turn" }[];
}

/** Something wrong in a file. The rest of the plan loads all the same. */
export interface Problem {
  /** `duplicate_id` and some of `conflict` are what `repairIds` mends. */
  kind: "unreadable" | "conflict" | "foreign" | "invalid" | "duplicate_id" | "missing_link" | "cycle";
  /** Relative to the root, with forward slashes. */
  file: string;
  line: number;
  message: string;
  fix: string;
  /** The task whose file it is. */
  task_id?: string;
}

export interface Issue {
  id: string;
  severity: "info" | "warning" | "error";
  category: string;
  message: string;
  suggestion: string;
  entity_type?: string;
  entity_id?: string;
}

/** Advice on the plan's upkeep. */
export interface Diagnostics {
  debt_score: number;
  issues: Issue[];
  top_issues: Issue[];
}

export interface ProjectConfig {
  rules: ProjectRule[];
  settings: Settings;
  problems: Problem[];
}

/** `context.yaml` and `presence.yaml`. */
export interface Outline {
  vision: string | null;
  sketch: string | null;
  meta: Record<string, unknown>;
  milestones: Milestone[];
  notes: Note[];
  references: Reference[];
  agents: Agent[];
  heartbeat_timeout_seconds: number;
  problems: Problem[];
}

export interface Plan extends Outline, ProjectConfig {
  /** A hash of `context.yaml` and the live tasks; the same as ccontext-mcp computes. */
  version: string;
  /** Live tasks, by id; oldest first under `ids: random`. */
  tasks: Task[];
  diagnostics: Diagnostics;
  /** The suggestions of all issues, most pressing first. */
  hints: string[];
  /** The messages of the issues that are warnings or errors. */
  warnings: string[];
}

/** In an update, a field that is absent, `null` or `[]` stays as it is. */
type Optional<T> = { [K in keyof T]?: T[K] | null };
type StepInput = { name: string } & Optional<Omit<Step, "name">>;
type TaskFields = {
  name: string;
  goal: string;
  status: TaskStatus;
  outcome: string;
  priority: Priority;
  labels: string[];
  /** A milestone's id or name. */
  milestone_id: string;
  assignee: string;
  steps: StepInput[];
  depends_on: string[];
};
type MilestoneFields = { name: string; description: string; status: MilestoneStatus };
type Life = { ttl: number; keep: boolean };
/** Later ops of the batch name the new record as `$` and its `ref`. */
type Adding<T> = Optional<T & { ref: string }>;
/** `clear` names fields to empty. The op fails with `VERSION_CONFLICT` unless the record still has `expect`'s values. */
type Editing<T = unknown, Clearable = never> = Optional<T & { clear: Clearable[]; expect: object }>;

export type Op =
  | ({ op: "context.set" } & Editing<{ vision: string; sketch: string }, "vision" | "sketch">)
  | { op: "presence.set"; agent_id: string; status: string }
  | { op: "presence.remove"; agent_id: string }
  | ({ op: "milestone.add"; name: string } & Adding<MilestoneFields>)
  | ({ op: "milestone.update"; milestone_id: string } & Editing<
      MilestoneFields & { outcomes: string },
      "description" | "outcomes"
    >)
  // `completed` is a date. Without it, the one that is there stays, or else it is today.
  | ({ op: "milestone.complete"; milestone_id: string; outcomes: string } & Editing<{ completed: string }>)
  | ({ op: "milestone.remove"; milestone_id: string } & Editing)
  | ({ op: "task.add"; name: string } & Adding<TaskFields & { task_id: string }>)
  // Any `status` reopens a task that is parked or cancelled.
  | ({ op: "task.update"; task_id: string } & Editing<
      TaskFields & { step_id: string; step_status: StepStatus },
      Exclude<keyof TaskFields, "name" | "status" | "priority">
    >)
  | ({ op: "task.step"; task_id: string; step_id: string; step_status: StepStatus } & Editing)
  | ({ op: "task.log"; task_id: string; text: string } & Editing<{ agent_id: string }>)
  | ({ op: "task.park" | "task.cancel"; task_id: string; reason: string } & Editing)
  | ({ op: "task.remove"; task_id: string } & Editing)
  | ({ op: "note.add"; content: string } & Adding<Life>)
  | ({ op: "note.update"; note_id: string } & Editing<Life & { content: string }>)
  | ({ op: "note.remove"; note_id: string } & Editing)
  | ({ op: "reference.add"; url: string; note: string } & Adding<Life>)
  | ({ op: "reference.update"; reference_id: string } & Editing<Life & { url: string; note: string }>)
  | ({ op: "reference.remove"; reference_id: string } & Editing)
  // The rest are for people. No tool passes them on from an agent. Here `[]` does empty a guard's list.
  | ({ op: "rule.add"; text: string } & Optional<Omit<ProjectRule, "text">>)
  | ({ op: "rule.update"; id: string } & Editing<Omit<ProjectRule, "id">>)
  | ({ op: "rule.remove"; id: string } & Editing)
  | { op: "rule.restore"; id: string }
  | ({ op: "settings.set" } & Optional<Pick<Settings, "ids" | "budget">>);

interface Records {
  context: { vision: string | null; sketch: string | null };
  presence: Agent;
  milestone: Milestone;
  task: Task;
  note: Note;
  reference: Reference;
  rule: ProjectRule;
  settings: Settings;
}

/** The kind of record that an op works on. */
export type RecordOf<O extends Op> = O["op"] extends `${infer K extends keyof Records}.${string}` ? Records[K] : never;

export interface PlanChange<R = RecordOf<Op>> {
  op: Op["op"];
  /** The id of the record, also of a new one. `null` for `context.set` and `settings.set`. */
  id: string | null;
  summary: string;
  /** The record after the op, or as it was before its removal. */
  record: R;
  /** For an edit of a task, the status that it had. */
  previous_status?: TaskStatus;
  /** The op's own `ref`. */
  ref?: string;
  /** What else the op did or brought about, which its sender should hear of. */
  warnings?: string[];
}

export interface CommitOptions {
  /** Shows the result and writes nothing. `version` stays that of the files. @default false */
  dryRun?: boolean;
  /** Fails with `VERSION_CONFLICT` unless the plan still has this version. */
  expectedVersion?: string;
  /** Gives a task as it stands in other checkouts. An op brings the file's progress up to that before it edits it. */
  elsewhere?: (task: Task) => Task;
}

export interface CommitResult {
  changes: PlanChange[];
  version: string;
  /** The plan as this batch left it. */
  plan: Plan;
}

export interface TidyResult {
  /** Ids of what moved to `archive/`. */
  archived: { notes: string[]; references: string[]; tasks: string[] };
  /** Agents dropped from the presence list. */
  agents: string[];
  plan: Plan;
}

export interface IdRepair {
  from: string;
  to: string;
  /** Tasks that pointed at the renumbered record, and now use its new id. */
  updated: string[];
  /** Tasks that point at `from`, where git cannot tell which of the two they meant. */
  unsure: string[];
}

export interface ProjectOptions {
  root: string;
  /** The plan's folder inside `root`. @default "context" */
  directory?: string;
  now?: () => Date;
}

export interface Project {
  /** The whole plan. Never writes. Costs one `stat` a task; only changed files are parsed again. */
  read(): Promise<Plan>;
  /** Only the rules and settings. Touches no task, and loads no YAML library for plain files. */
  readConfig(): Promise<ProjectConfig>;
  /** Only the vision, sketch, milestones, notes, references and agents. Touches no task. */
  readOutline(): Promise<Outline>;
  archivedTasks(): Promise<Task[]>;
  /** The notes and references whose ttl has run out. */
  archivedNotes(): Promise<Pick<Outline, "notes" | "references">>;
  /** The rules that were removed in this checkout, which `rule.restore` brings back. */
  withdrawnRules(): Promise<ProjectRule[]>;
  /** Applies up to 1,000 ops in order, all or nothing. */
  commit(ops: readonly Op[], options?: CommitOptions): Promise<CommitResult>;
  /** Commits one op without reading the whole plan back, so its cost does not grow with the number of tasks. */
  apply<O extends Op>(op: O, options?: CommitOptions): Promise<PlanChange<RecordOf<O>>>;
  /** Ages notes and references by one, and archives what is over. `agents` also drops those silent for 7 days. */
  tidy(options?: { agents?: boolean }): Promise<TidyResult>;
  /** Gives a new id to each record that shares one after a merge, and updates what points at it. */
  repairIds(options?: { dryRun?: boolean }): Promise<IdRepair[]>;
}

/** The four paths that git passes to a merge driver as `%O %A %B %P`. */
export interface MergePaths {
  base: string;
  /** The result is written over this file. */
  ours: string;
  theirs: string;
  /** The file's place in the repository. */
  path?: string;
}

export interface MergeResult {
  /** `false` when the result holds conflict markers. */
  clean: boolean;
  /** What the person who merges should know or do. */
  messages: string[];
}
