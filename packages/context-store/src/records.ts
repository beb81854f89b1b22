export type Role = "user" | "assistant" | "system" | "tool";
export type Tier = "core" | "evolving" | "turn";
export type EntryKind = "goal" | "rule" | "remark" | "done" | "dead_end";
export type EntryStatus = "active" | "replaced" | "withdrawn" | "fulfilled";
export type EventAction =
  "added" | "repeated" | "replaced" | "withdrawn" | "fulfilled" | "restored" | "kept" | "shared";

export interface SessionInfo {
  id: string;
  createdAt: string;
  updatedAt: string;
  ended: boolean;
  /** Messages observed. */
  turns: number;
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
  /** Waits for a better classifier than the one that saw it. */
  pending: boolean;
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

/** What the store keeps with an entry and never looks into. */
export interface EntryDetails {
  temporary?: boolean;
  guard?: { paths: string[]; commands: string[] };
  /** The id of an older rule that this one may replace. */
  mayReplace?: string;
  /** The id of the rule that this remark says again. */
  repeatOf?: string;
  /** What the classifier took it for. */
  statement?: string;
  /** How likely it is a lasting rule. */
  lasting?: number;
  /** It answers a question in the turn before. */
  answer?: boolean;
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
  details: EntryDetails;
}

/** A range of an entry's text. */
export type Cut = [start: number, end: number];

/** What an entry's events add up to. */
export interface EntryState {
  scope: "session" | "personal" | "project";
  status: EntryStatus;
  /** The id of what replaced it. */
  by: string | null;
  /** How often it was said again. */
  repeats: number;
  /** Parts of its text that were replaced while the rest still holds. */
  cuts: Cut[];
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
  /** Limits a `replaced` or `withdrawn` to part of the text. */
  cut: Cut | null;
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
}
