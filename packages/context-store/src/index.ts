export { openStore } from "./open-store.js";
export type {
  Address,
  Cut,
  Entry,
  EntryDetails,
  EntryEvent,
  Lease,
  NewEntry,
  NewEvent,
  NewTurn,
  SessionInfo,
  Turn,
} from "./records.js";
export type {
  EntryQuery,
  Leases,
  Posting,
  Reach,
  SessionReader,
  SessionRef,
  SessionWriter,
  Store,
  StoreOptions,
} from "./types.js";
