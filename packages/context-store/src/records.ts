export type Role = "user" | "assistant" | "system" | "tool";
export type Tier = "core" | "evolving" | "turn";
export type EntryKind = "goal" | "rule" | "remark" | "done" | "dead_end";
export type EntryStatus = "active" | "replaced" | "withdrawn" | "fulfilled";
export type EventAction =
  /** It comes into force. A remark becomes a rule. */
  | "added"
  | "repeated"
  | "replaced"
  | "withdrawn"
  | "fulfilled"
  | "restored"
  | "kept"
  | "shared"
  /** A rule becomes a remark. */
  | "unpinned"
  /** It contradicts the rule that `by` names. */
  | "disputed"
  | Verdict;
/** Whether later conversations hear of it: surely, no longer, or never again however often it is said. */
export type Verdict = "suggested" | "passed" | "dismissed";

export interface SessionInfo {
  id: string;
  createdAt: string;
  updatedAt: string;
  ended: boolean;
  /** Messages observed. */
  turns: number;
  /** The agent host in which it was last carried on, such as "claude". */
  host?: string;
}

/** Where a turn is, among all of a store's sessions. The turns before and after it are at one less and one more. */
export type Address = number;

export interface NewTurn {
  role: Role;
  /** Empty once the turn is erased. Its place and id stay, so that a retry cannot bring it back. */
  text: string;
  at: string;
  messageId: string | null;
  speaker: string | null;
  intents: string[];
  /** Tells whether a message is this one without reading the text. */
  fingerprint: number;
  /** Waits for a review. `history` is from a past conversation, and waits until one is asked for. */
  pending: boolean | "history";
}

export interface Turn extends NewTurn {
  address: Address;
  session: string;
  /** Its place in the session, from 0. */
  turn: number;
}

export interface Source {
  address: Address;
  session: string;
  turn: number;
}

/** What the store keeps with an entry. It looks only at `conditions.until`, after which the entry reads as fulfilled. */
export interface EntryDetails {
  temporary?: boolean;
  guard?: { paths: string[]; commands: string[] };
  conditions?: { for?: string[]; until?: string; requireCommands?: string[] };
  /** The instruction file that it was read from. */
  file?: { path: string; line: number };
  /** The id of an older rule that this one may replace. */
  mayReplace?: string;
  /** The id of what this remark says again: a rule in force, or earlier words of the same conversation. */
  repeatOf?: string;
  /** The id of the suggestion from another conversation that this says again. */
  echoes?: string;
  /** What the classifier took it for. */
  statement?: string;
  /** It answers a question in the turn before. */
  answer?: boolean;
  /** It points at something in the turn before, as "do this every time" does. */
  refers?: boolean;
  intents?: string[];
  keywords?: { keyword: string; score: number }[];
}

/** Words kept apart from their turn: a goal, a rule, a remark, or a record of work. */
export interface NewEntry {
  id: string;
  kind: EntryKind;
  tier: Tier;
  text: string;
  origin: "user" | "agent";
  at: string;
  /** How likely it still matters many turns later, from 0 to 1. */
  salience: number;
  /** How likely it holds in later conversations too. Above 0 it is a suggestion. */
  lasting: number;
  details: EntryDetails;
}

/** What an entry's events add up to. */
export interface EntryState {
  kind: EntryKind;
  scope: "session" | "personal" | "project";
  status: EntryStatus;
  /** The id of what replaced it. */
  by: string | null;
  /** How often it was said again. */
  repeats: number;
  verdict: Verdict | null;
  /** The id of a rule that it contradicts. */
  contradicts: string | null;
}

export interface Entry extends NewEntry, EntryState {
  /** Unique in the store, and higher for a newer entry. */
  key: number;
  /** `null` for a personal rule that belongs to no conversation. */
  session: string | null;
  source: Source | null;
}

export interface NewEvent {
  action: EventAction;
  origin: "user" | "agent";
  at: string;
  /** The turn that caused it. Rewinding past that turn undoes the event. */
  cause: Address | null;
  /** The words that caused it. */
  quote: string | null;
  by: string | null;
  /** Who read that turn so. `null` when the user or an agent asked for the change. */
  judge: "offline" | "reviewer" | null;
}

export interface EntryEvent extends Omit<NewEvent, "cause"> {
  key: number;
  /** The key of the entry that it happened to. */
  entry: number;
  source: Source | null;
}

export interface Lease {
  /** Any text that names the task. */
  task: string;
  holder: string;
  /** ISO 8601. */
  expiresAt: string;
  /** The task was finished under this lease. */
  finished: boolean;
  /** Any text that names the conversation whose work renews it. */
  conversation?: string;
  /** Whatever else the caller keeps with it, as JSON. */
  details?: object;
}
