import type { Entry, SessionReader } from "@cc/context-store";
import type { Statement } from "@cc/intent";
import type { Draft, Ledger } from "../rules/ledger.js";
import type { Candidates } from "./candidates.js";

export interface Scene {
  ledger: Ledger;
  candidates: Candidates;
}

/** One message while it is reconciled. */
export interface MessageScene extends Scene {
  stored: SessionReader;
  session: string;
  statements: readonly Statement[];
  /** What the assistant said just before, if the two are talking a task through. */
  reply?: string;
  /** The texts of the project's rules. */
  projectRules: readonly string[];
  /** Words that the agent may want to settle. */
  unsure: Set<string>;
  similarity(a: string, b: string): number | undefined;
  /** Stores a statement as the given kind of entry. */
  keep(statement: Statement, kind: "rule" | "goal" | "remark", extra?: Extra): Promise<Entry>;
}

export type Extra = Draft["details"] & { personal?: boolean };
