export { CcError } from "@cc/base";
export { openStore, UNSCRUBBED } from "./open-store.js";
export type {
  Address,
  Entry,
  EntryDetails,
  EntryEvent,
  EntryKind,
  EntryStatus,
  EventAction,
  Lease,
  NewEntry,
  NewEvent,
  NewTurn,
  Role,
  SessionInfo,
  Source,
  Tier,
  Turn,
} from "./records.js";
export type {
  Closeness,
  CorpusCounts,
  EntryQuery,
  Erased,
  Leases,
  Posting,
  PostingsOptions,
  Reach,
  SearchBesideOptions,
  SearchOptions,
  SessionReader,
  SessionRef,
  SessionWriter,
  Store,
  StoreOptions,
  TurnHit,
  TurnQuery,
  Values,
} from "./types.js";

/** Checking and mending a SQLite file, loaded only when needed. */
export const loadRescue = () => import("./rescue.js");
export { isClause, withoutCuts } from "./format-1.js";
export { worthOf } from "./life-cycle.js";
export type { Redactor } from "./redact-stored.js";
export { OLD_SECRETS } from "./tables/values.js";
