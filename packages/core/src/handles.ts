import { CcError } from "@cc/base";
import type { Runtime, SessionScope } from "./runtime.js";
import type { Memory, Session } from "./types.js";

// CC's own apps get at the insides through these, so that the public objects need no extra members.
export const runtimes = new WeakMap<Memory, Runtime>();
export const contexts = new WeakMap<Runtime, Memory>();
export const scopes = new WeakMap<Session, SessionScope>();

function required<T>(value: T | undefined): T {
  if (value) return value;
  throw new CcError("INVALID_INPUT", "This object did not come from openContext().");
}

export const runtimeOf = (cc: Memory): Runtime => required(runtimes.get(cc));
export const contextOf = (session: Session): Memory => required(contexts.get(scopeOf(session).runtime));
export const scopeOf = (session: Session): SessionScope => required(scopes.get(session));
