import type { SessionInfo } from "@cc/context-store";
import type { Classification, Classifier, ClassifierOptions, Intent } from "@cc/intent";
import type { Project } from "@cc/project-context";

export type { SessionInfo };

export type Role = "user" | "assistant" | "system" | "tool";
export type Scope = "session" | "personal" | "project" | "global";
export type RuleStatus = "active" | "replaced" | "withdrawn" | "fulfilled";
export type Origin = "user" | "agent" | "repository";

export interface Embedder {
  /** Names the vector space. Vectors stored under another name are made again. */
  readonly model: string;
  embed(texts: string[]): Promise<Float32Array[]>;
}

export interface EmbeddingsOptions {
  /** An OpenAI-compatible endpoint. Without it, `model` runs locally through `@huggingface/transformers`. */
  url?: string;
  apiKey?: string;
  model: string;
}

export interface TierSizes {
  /** Goals shown. @default 3 */
  core?: number;
  /** Refinements shown beside the rules in force. @default 10 */
  evolving?: number;
  /** Latest messages shown. @default 6 */
  turn?: number;
}

export interface ContextOptions {
  /** The project's folder. @default the working directory; with a `namespace` of your own, none, and so no plan */
  root?: string;
  /** The plan's folder inside `root`. @default "context" */
  directory?: string;
  /** `":memory:"`, a file path or a `postgres://` URL. @default ":memory:" */
  database?: string;
  /** A file path or `postgres://` URL for the rules that hold for a user in every project. It may be `database`. @default none */
  global?: string;
  /** The databases of the user's projects, for a search `everywhere`. All their namespaces count. @default none */
  projects?: () => { database: string; root?: string }[];
  /** Namespaces in one database share nothing. @default "default" */
  namespace?: string;
  /** In place of `namespace`: the names by which the commands find a project's namespace in a shared database. */
  project?: { checkout: string; formerly?: string; origin?: string; ownsEarlierData?: boolean };
  /**
   * Hears of a database that cannot be used. The context then still opens, and `brief`, `rules`, `check` and the plan
   * answer from the project's files alone. Other calls fail. @default all fail
   */
  onDatabaseFault?: (error: Error) => void;
  /** Your own classifier, or custom intents. With a `url`, that LLM is the reviewer. */
  classifier?: Classifier | ClassifierOptions;
  /** Puts a request to a large model and returns its answer, for `session.review()`. */
  reviewer?: (request: string) => Promise<string> | string;
  embeddings?: Embedder | EmbeddingsOptions;
  /** Overrides the sizes in `cc.yaml`. */
  tiers?: TierSizes;
  /** Erases turns older than this, and sessions idle for as long. Rules in force stay. @default keep all */
  retainDays?: number;
  /** How long a write waits for another process before it fails with `DATABASE_BUSY`. @default 10000 */
  busyTimeoutMs?: number;
  /** A folder in which hooks leave the prompts that they could not store. Its prompts are observed before newer ones. */
  queue?: string;
  /** @default ceil(other characters / 4) + CJK characters */
  countTokens?: (text: string) => number;
  now?: () => Date;
}

export interface Message {
  role: Role;
  /** At most 1 MiB. */
  text: string;
  /** A message with an id seen before in this session changes nothing. */
  id?: string;
  speaker?: string;
  at?: string | Date;
}

export interface Keyword {
  keyword: string;
  score: number;
}

export interface Change {
  action:
    | "added"
    | "repeated"
    | "replaced"
    | "withdrawn"
    | "fulfilled"
    | "restored"
    | "kept"
    | "shared"
    | "unpinned"
    | "disputed"
    | "dismissed";
  kind: "rule" | "goal" | "done" | "dead_end" | "suggestion";
  id: string;
  text: string;
  scope: Scope;
  /** The id of what replaced it, or of the rule that it contradicts. */
  by?: string;
}

export interface Analysis extends Pick<Classification, "intents" | "confidence" | "reason" | "fallback"> {
  /** The best five. */
  keywords: Keyword[];
}

export interface Observation extends Analysis {
  /** The message's place in its session, from 0. */
  turn: number;
  changes: Change[];
  /** Words that may set or withdraw a rule. Nothing was pinned or retired for them; `remember` settles it. */
  unsure: string[];
  /** The message's id was known, so nothing changed. */
  duplicate: boolean;
}

/** What a rule forbids. It catches slips and is no sandbox. */
export interface Guard {
  /** Globs, relative to the root, of files not to write. */
  paths: string[];
  /** Commands not to run: words in order, with `*` for any text. */
  commands: string[];
}

/** When a rule applies. A replacement keeps those that it does not name; `[]` and `"never"` lift one. */
export interface Conditions {
  /** Globs, read as a guard's are, of the files that it concerns. */
  for?: string[];
  /** The last day on which it holds, or a time. A request may also give a span, such as `"7d"`. */
  until?: string;
  /** What an agent that edited files should run before it finishes. CC never runs them. */
  requireCommands?: string[];
}

export interface Rule extends Conditions {
  id: string;
  text: string;
  scope: Scope;
  status: RuleStatus;
  origin: Origin;
  temporary: boolean;
  /** Where it was said. `null` when it came from no message. */
  source: { session: string; turn: number } | null;
  guard?: Guard;
  /** An older rule, also in force, that this one may replace. */
  mayReplace?: string;
  /** Another rule in force that a review found this one to contradict. */
  contradicts?: string;
}

/** The user's words that may last, and are not in force beyond their conversation. */
export interface Suggestion {
  id: string;
  text: string;
  /** How often it was said. */
  times: number;
  /** Where and when, oldest first. */
  said: { session: string; turn: number; at: string }[];
  /** The instruction file that it was imported from, and the files that it is for. */
  file?: { path: string; line: number };
  for?: string[];
}

export interface Review {
  /** How many of the user's messages were reviewed. */
  reviewed: number;
  changes: Change[];
  /** Why the others were not. They wait for the next review. */
  fallback?: string;
}

export interface RuleEvent {
  /** `suggested` and `passed` say whether later conversations hear of it. */
  action: Change["action"] | "suggested" | "passed";
  /** The rule it happened to: the one asked about, or one before or after it. */
  id: string;
  text: string;
  origin: Origin;
  /** `null` for a project rule that came with the repository. */
  at: string | null;
  source: { session: string; turn: number } | null;
  /** The words that caused it. */
  quote?: string;
  by?: string;
  /** Who read the user's words so. Absent when the user or an agent asked for the change. */
  judge?: "offline" | "reviewer";
}

export interface RememberRequest extends Conditions {
  /** `keep` makes a rule or a suggestion personal, `share` makes it a project rule, and `dismiss` ends a suggestion
   * for good. An agent can do none of these. `done` alone finishes the goal. `continue` takes over the goal and rules
   * of the session `id`, by default the last one in this worktree. */
  action:
    | "add"
    | "replace"
    | "withdraw"
    | "restore"
    | "goal"
    | "done"
    | "dead_end"
    | "keep"
    | "share"
    | "dismiss"
    | "continue";
  /** The entry's words. For an agent's `withdraw`, `restore` or `continue`, the user's words that say so. */
  text?: string;
  /** An id, or for the user any beginning that only one id has. */
  id?: string;
  /** With `keep`, `"global"` makes it hold in every project. @default "session" */
  scope?: Scope;
  guard?: Partial<Guard>;
  /** Who asks. An agent's entry counts as the user's only if a user turn holds `text`. @default "user" */
  origin?: "user" | "agent";
}

export interface BriefOptions {
  /** Most tokens that the brief may use. Rules are cut last. @default 1200, or `budget` in `cc.yaml` */
  budget?: number;
  /** What the agent is about to work on. */
  query?: string;
  /** Only the goal and the rules, as a short reminder. @default false */
  rulesOnly?: boolean;
  /** The files in hand. Rules that are `for` other files stay out. @default all show, with their globs */
  paths?: string[];
  /** Markdown that the agent has already, such as AGENTS.md. Rules that it states stay out. */
  known?: string;
}

export interface BriefItem {
  kind:
    | "goal"
    | "rule"
    | "plan"
    | "done"
    | "dead_end"
    | "note"
    | "previous"
    | "earlier"
    | "remark"
    | "pasted"
    | "request"
    | "answer";
  id: string;
  text: string;
}

export interface Brief {
  /** Empty when there is nothing to say. */
  text: string;
  tokens: number;
  items: BriefItem[];
  /** How many are left out. Remarks are counted up to 1,000. */
  omitted: { rules: number; remarks: number; notes: number };
}

export interface FitOptions {
  /** Most tokens for the whole request: system text, tools and messages. @default 8000 */
  budget?: number;
  /** Whose format it is. @default told from the request */
  shape?: "openai-chat" | "openai-responses" | "anthropic" | "ai-sdk";
}

export interface RecallOptions {
  /** @default 10 */
  limit?: number;
  /** `"all"` adds the user's other sessions. @default "current" */
  sessions?: "current" | "all";
  /** Adds all of the user's sessions, here and in the other `projects`. @default false */
  everywhere?: boolean;
}

export interface RecallHit {
  kind: "turn" | "note" | "task" | "sketch" | "rule" | "goal" | "done" | "dead_end";
  id: string;
  /** The folder or namespace of another project. */
  project?: string;
  session: string | null;
  turn: number | null;
  role: Role | null;
  text: string;
  score: number;
  /** Words in `text` that no longer hold. */
  retired?: { text: string; status: RuleStatus }[];
}

/** Best first. `fallback` says why an embeddings model could not help, or a project was not searched. */
export type RecallResult = RecallHit[] & { fallback?: string };

export interface TierItem {
  text: string;
  at: string;
  role: Role;
  intents: Intent[];
  keywords: Keyword[];
}

/** The bounded view of a session. */
export interface Tiers {
  /** Goals, the first one first. */
  core: TierItem[];
  /** Rules in force and the latest refinements, oldest first. */
  evolving: TierItem[];
  turn: TierItem[];
}

/** A whole session as JSON: every turn, rule and event. */
export interface SessionExport {
  format: "cc-session";
  version: 2;
  id: string;
  createdAt: string;
  updatedAt: string;
  ended: boolean;
  host?: string;
  turns: unknown[];
  /** Goals, rules and remarks, each with its history. */
  entries: unknown[];
}

/** All that a namespace holds, as JSON. The plan is not part of it, since that is in git. */
export interface ContextExport {
  format: "cc-context";
  version: 2;
  /** `rules` are the personal ones that belong to no session. */
  users: { user: string | null; sessions: SessionExport[]; rules: unknown[]; global?: unknown[] }[];
  leases: unknown[];
}

/** What an agent is about to do. */
export interface ToolAction {
  /** Files that it will write or delete, absolute or relative to the root. */
  paths?: string[];
  /** A shell command that it will run. */
  command?: string;
}

export interface GuardVerdict {
  /** `deny` for a guard that someone wrote; `ask` for one derived from a rule's wording. */
  decision: "deny" | "ask";
  rule: Rule;
  /** The path or command that matched. */
  match: string;
}

export interface Session {
  readonly id: string;
  /** Stores all of the messages, or none. */
  observe(messages: readonly Message[]): Promise<Observation[]>;
  observe(message: Message): Promise<Observation>;
  /** Classifies a text and stores nothing. */
  analyze(text: string): Promise<Analysis>;
  /**
   * Global and project rules in force, then the others, oldest first. `all` adds the retired ones, and `paths` leaves
   * out those that are `for` other files. `query` keeps those that hold each of its words.
   */
  rules(options?: { all?: boolean; scope?: Scope; query?: string; paths?: string[] }): Promise<Rule[]>;
  /** The history of a rule, and of those that it replaced or that replaced it, oldest first. */
  why(id: string): Promise<RuleEvent[]>;
  /** Several requests are made together, or not at all. */
  remember(request: RememberRequest | readonly RememberRequest[]): Promise<{ changes: Change[] }>;
  /** What the user has said in any session that may last, best first. @param options.limit 50 by default, 1,000 at most */
  suggestions(options?: { limit?: number }): Promise<Suggestion[]>;
  /** Makes suggestions of the rules in instruction files. @param files by default the project's AGENTS.md and the like */
  importRules(files?: readonly string[]): Promise<{ files: { file: string; found: number; added: number }[] }>;
  /** Keeps the project's rules in a marked block of a Markdown file. @param file AGENTS.md by default */
  exportRules(file?: string): Promise<{ file: string; rules: number; changed: boolean }>;
  /** Has the reviewer read the turns that it has not seen. Never throws for the reviewer's sake. */
  review(): Promise<Review>;
  brief(options?: BriefOptions): Promise<Brief>;
  recall(query: string, options?: RecallOptions): Promise<RecallResult>;
  /**
   * Observes what is new, and gives the brief, as system text, with the newest messages. Between two cuts, each result
   * begins with the whole of the last one, so that the provider can cache it. It erases nothing: see `rewind`.
   */
  fit<T extends object>(messages: readonly T[], options?: FitOptions): Promise<T[]>;
  /** The same for a request's body. The brief goes where its provider takes system text. */
  fit<Body extends object>(body: Body, options?: FitOptions): Promise<Body>;
  /** The rules whose guards forbid an action, denials first. */
  check(action: ToolAction): Promise<GuardVerdict[]>;
  tiers(): Promise<Tiers>;
  /** `undefined` until the session's first write. */
  info(): Promise<SessionInfo | undefined>;
  /** Drops the turns after `turn` and undoes what they did. -1 drops all. */
  rewind(turn: number): Promise<void>;
  export(): Promise<SessionExport>;
  /**
   * Replaces this session's content, once `data` validates. Takes our export or CC-MCP's. Guards and personal rules
   * stay in force. If the session holds more than `data` does, it is kept as the ended session that `kept` names.
   */
  import(data: unknown): Promise<{ turns: number; goals: number; rules: number; kept?: string }>;
  /** Takes the session off the list, and erases nothing. The next write brings it back. */
  end(): Promise<void>;
}

/** Who calls an operation. */
export interface Caller {
  user?: string;
  /** The session that the host names, if any. */
  session?: string;
  /** Work out the session of a call that names none. Only a local server should. @default false */
  guessSession?: boolean;
  /** The MCP tool set that an agent calls through. In any but `ccontext`, the plan's replies are short. */
  tools?: "all" | "compact" | "cc-mcp" | "ccontext";
}

/** All of a context that the operations are built on. */
export interface Memory {
  /** A session with no `user` sees only itself and the project. */
  session(id: string, options?: { user?: string }): Session;
  /** One user's sessions, or those with no user; the latest active first. */
  sessions(options?: { user?: string; ended?: boolean }): Promise<SessionInfo[]>;
  /** Erases a turn, a session or all of a user's data, for good. `global` adds the user's global rules. */
  forget(target: {
    session?: string;
    turn?: number;
    user?: string;
    global?: boolean;
  }): Promise<{ sessions: number; turns: number }>;
  /** Every user's sessions and rules, or one user's, and the leases. */
  export(options?: { user?: string }): Promise<ContextExport>;
  /**
   * Adds an export, once it validates, all or nothing. A session of the same user and id is replaced, as by its `import`.
   * With `user`, an export of one user becomes that user's.
   */
  import(
    data: unknown,
    options?: { user?: string },
  ): Promise<{ sessions: number; turns: number; global?: number; kept?: string[] }>;
  readonly project: Project;
  close(): Promise<void>;
}
