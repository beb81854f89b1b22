import type {
  Address,
  Entry,
  EntryEvent,
  EntryKind,
  Lease,
  NewEntry,
  NewEvent,
  NewTurn,
  SessionInfo,
  Turn,
} from "./records.js";

export interface StoreOptions {
  /** `":memory:"`, a file path or a `postgres://` URL. @default ":memory:" */
  database?: string;
  /** Namespaces in one database share nothing. @default "default" */
  namespace?: string;
  /** How long a call waits for another process before it fails with `DATABASE_BUSY`. @default 10000 */
  busyTimeoutMs?: number;
  /** Names the checkout in which sessions take place, for `previous`. */
  worktree?: string;
  now?: () => Date;
}

/** A session with no `user` shares nothing with any other. */
export interface SessionRef {
  session: string;
  user?: string;
  /** @default the store's */
  namespace?: string;
}

export interface SessionFilter {
  user?: string;
  /** Also the ended ones. */
  ended?: boolean;
  limit?: number;
  offset?: number;
}

/** `"all"` adds the user's other sessions. */
export type Reach = "current" | "all";

export type TurnQuery =
  | { addresses: readonly Address[] }
  | { messageId: string }
  /** The newest first. */
  | { last: number; role?: Turn["role"]; containing?: string }
  /** The user's turns that wait for a review, in any session, oldest first. */
  | { pendingSince: string; limit: number }
  /** The same, in this session. */
  | { unreviewedSince: string; limit: number }
  /** Every turn of the session, erased ones too, oldest first. */
  | { all: true };

export interface EntryQuery {
  /** The session's own entries, the user's personal rules, or those of any of the user's sessions. @default "session" */
  from?: "session" | "personal" | "user";
  kind?: EntryKind;
  /** Only those in force, or only the others. */
  active?: boolean;
  /** Only remarks in the evolving tier. */
  refinements?: boolean;
  /** Only those that came from no turn. */
  unsourced?: boolean;
  /** Only the suggestions that are open, or those that were dismissed. */
  suggestions?: "open" | "dismissed";
  id?: string;
  /** Only those whose id begins so. */
  idPrefix?: string;
  /** Only those said in these turns. */
  addresses?: readonly Address[];
  /** @default "oldest" */
  order?: "oldest" | "newest" | "salience" | "worth";
  limit?: number;
}

export interface CorpusCounts {
  documents: number;
  /** Search terms in all documents. */
  length: number;
  /** How many documents hold each of the terms asked for. */
  frequencies: ReadonlyMap<string, number>;
}

export interface Posting {
  address: Address;
  /** How often the turn holds the term. */
  count: number;
  /** The turn's number of terms. */
  length: number;
}

export interface PostingsOptions {
  reach: Reach;
  limit: number;
  /** Looks at these turns, in place of those in `reach`. */
  among?: readonly Address[];
}

export interface SearchOptions {
  /** @default "current" */
  reach?: Reach;
  /** @default 10 */
  limit?: number;
  /** Only turns of this role. */
  role?: Turn["role"];
  /** Also the turns right around a match, since an answer rarely repeats its question. @default true */
  neighbours?: boolean;
}

/** How close something is to a query in meaning. */
export interface Closeness {
  /** From 0 to 1. */
  score: number;
  /** Close enough to count as a match with no word in common. */
  related: boolean;
}

export interface SearchBesideOptions extends SearchOptions {
  texts?: readonly string[] | Promise<readonly string[]>;
  meaning?: { turns: ReadonlyMap<Address, Closeness>; texts: readonly Closeness[] };
}

export interface TurnHit {
  turn: Turn;
  /** Compares only the hits of one search. */
  score: number;
  /** The turn matches by itself, not only through those around it. */
  direct: boolean;
}

export interface SearchResult {
  turns: TurnHit[];
  /** A score for each of the texts; 0 for one that does not match. */
  texts: number[];
}

/** One session and its user's other data, as they were at one moment. */
export interface SessionReader {
  /** `undefined` until the session's first write. */
  info(): Promise<SessionInfo | undefined>;
  /** The user's other session with the latest message, in this worktree or in none that is known. */
  previous(): Promise<SessionInfo | undefined>;
  address(turn: number): Address;
  turns(query: TurnQuery): Promise<Turn[]>;
  /** Of the latest user and assistant turns, oldest first. */
  fingerprints(limit: number): Promise<Pick<Turn, "turn" | "role" | "fingerprint">[]>;
  /** What `setScratch` left, unless any of the user's data was erased since. */
  scratch(): Promise<string | undefined>;
  entries(query?: EntryQuery): Promise<Entry[]>;
  countEntries(query: EntryQuery): Promise<number>;
  /** The events of some entries, oldest first. */
  events(entries: readonly Pick<Entry, "key">[]): Promise<EntryEvent[]>;
  /** The user's keyword corpus. */
  corpus(terms: Iterable<string>): Promise<CorpusCounts>;
  /** How many different terms the corpus has. */
  countTerms(): Promise<number>;
  /** The turns that match a query, best first. */
  search(query: string, options?: SearchOptions): Promise<TurnHit[]>;
  /** The same search, which also scores texts that are kept elsewhere, and may weigh meaning. */
  searchBeside(query: string, options: SearchBesideOptions): Promise<SearchResult>;
  /** For each term, the newest `limit` turns that hold it. */
  postings(terms: Iterable<string>, options: PostingsOptions): Promise<Map<string, Posting[]>>;
  /** The newest turns, each with its vector if one is stored under `model`. */
  vectors(options: { model: string; reach: Reach; limit: number }): Promise<Map<Address, Float32Array | undefined>>;
}

/** One transaction. The session exists from the first turn or entry added to it. */
export interface SessionWriter extends SessionReader {
  /** Appends a turn and indexes it. */
  addTurn(turn: Pick<NewTurn, "role" | "text"> & Partial<NewTurn>): Promise<Turn>;
  /** `intents` take the place of those that it has. */
  markReviewed(address: Address, intents?: string[]): Promise<void>;
  setVector(address: Address, model: string, vector: Float32Array): Promise<void>;
  /** Keeps one text that the caller could make again. It is not exported. */
  setScratch(text: string): Promise<void>;
  /** `detached` makes it belong to the user and to no session. */
  addEntry(
    entry: Pick<NewEntry, "id" | "kind" | "text"> & Partial<NewEntry>,
    place?: { address?: Address; detached?: boolean },
  ): Promise<Entry>;
  /** Removes an entry and its history. */
  removeEntry(entry: Pick<Entry, "key">): Promise<void>;
  /** The only way in which an entry changes. Returns it as it is afterwards. */
  addEvent(entry: Entry, event: Pick<NewEvent, "action"> & Partial<NewEvent>): Promise<Entry>;
  /** Drops the turns after `turn`, their entries and the events that they caused. */
  rewind(turn: number): Promise<void>;
  /** Empties the session. What it did to other sessions' entries stays, without its words. */
  clear(): Promise<void>;
  /** Ends the session under another id, and leaves this one free. `false` if that id is taken. */
  moveTo(id: string): Promise<boolean>;
  /** Creates the session if need be, and sets its times or takes it off the list. */
  update(fields: Partial<Pick<SessionInfo, "createdAt" | "updatedAt" | "ended" | "host">>): Promise<void>;
}

export interface Erased {
  sessions: number;
  turns: number;
}

export interface Leases {
  /** All, or one conversation's. Lapsed and finished ones too. */
  list(conversation?: string): Promise<Lease[]>;
  /**
   * Decides a task's lease while no other process can, and returns the lease that stands afterwards.
   * `decide` returns `current` to leave it and `undefined` to remove it. It may be called more than once.
   */
  change(task: string, decide: (current: Lease | undefined) => Lease | undefined): Promise<Lease | undefined>;
}

/** A namespace's bookkeeping. Forgetting does not reach it, so it must hold none of a user's words. */
export interface Values {
  get(key: string): Promise<string | undefined>;
  set(key: string, value: string | undefined): Promise<void>;
  /** Changes a value while no other process can. `change` may be called more than once. */
  update(key: string, change: (value: string | undefined) => string | undefined): Promise<void>;
}

export interface Store {
  /** `work` may run again after a conflict, and must not call the store itself. */
  read<T>(ref: SessionRef, work: (session: SessionReader) => Promise<T>): Promise<T>;
  /** All of `work` takes effect, or none. The same holds for it as in `read`. */
  write<T>(ref: SessionRef, work: (session: SessionWriter) => Promise<T>): Promise<T>;
  /** One transaction over several sessions. */
  writeMany<T>(work: (open: (ref: SessionRef) => Promise<SessionWriter>) => Promise<T>): Promise<T>;
  /** One user's sessions, or those with no user; the latest active first. `ended` adds the ended ones. */
  sessions(filter?: SessionFilter): Promise<SessionInfo[]>;
  countSessions(filter?: Pick<SessionFilter, "user" | "ended">): Promise<number>;
  /** The users who have data, or who have a session of this id. `undefined` stands for no user. */
  users(session?: string, namespace?: string): Promise<(string | undefined)[]>;
  /** The database's other namespaces in which this user has data. */
  otherNamespaces(user: string): Promise<string[]>;
  /**
   * Erases a turn, a session or all of a user's data, also from the free pages of a SQLite file.
   * `sparing` leaves a session's personal rules and guards.
   */
  forget(
    target: { user: string; namespace?: string } | (SessionRef & { turn?: number; sparing?: boolean }),
  ): Promise<Erased>;
  /** Erases older turns, and sessions idle since then. Personal rules, and a live session's rules and goals, stay. */
  expire(before: Date): Promise<Erased>;
  readonly leases: Leases;
  readonly values: Values;
  close(): Promise<void>;
}
