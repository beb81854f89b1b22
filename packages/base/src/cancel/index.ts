// Only a few places wait for long, each far below the call that may be cancelled. So the signal travels with the
// asynchronous context, and not through every signature between the two.
import { AsyncLocalStorage } from "node:async_hooks";
import { CcError } from "../cc-error.js";

const current = new AsyncLocalStorage<AbortSignal>();

/** Runs work whose waits end when `signal` fires. */
export const cancellable = <T>(signal: AbortSignal, work: () => T): T => current.run(signal, work);

/** A signal that fires with `signal`, or when the work under way is cancelled. */
export function orCancelled(signal: AbortSignal): AbortSignal {
  const cancel = current.getStore();
  return cancel ? AbortSignal.any([signal, cancel]) : signal;
}

export function throwIfCancelled(): void {
  if (current.getStore()?.aborted) throw new CcError("CANCELLED", "The caller cancelled this call.");
}
