import type { Identity } from "./access/identities.js";

/** What the steps of one request leave for the later ones, and for its log line. */
export interface AppEnv {
  Variables: {
    /** Set once the caller is authenticated. */
    identity: Identity;
    operation?: string;
    failure?: unknown;
  };
}
