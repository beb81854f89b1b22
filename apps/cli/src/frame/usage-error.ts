import { CcError } from "@cc/core";
import leven from "leven";

/** The code of an error in the command line itself, for which ccx exits with 2. */
export const INVALID_USAGE = "INVALID_USAGE";

export function usageError(message: string): CcError {
  return new CcError(INVALID_USAGE, message);
}

/** The candidate that `typed` is probably a slip or an abbreviation of. */
export function closest(typed: string, candidates: readonly string[]): string | undefined {
  const word = typed.toLowerCase();
  if (word.length < 2 || word.length > 200) return undefined;
  const allowed = word.length < 4 ? 1 : 2;
  const [best] = candidates
    .map((candidate) => ({ candidate, distance: leven(word, candidate.toLowerCase()) }))
    .filter(({ candidate, distance }) => distance <= allowed || candidate.startsWith(word))
    .sort((a, b) => a.distance - b.distance);
  return best?.candidate;
}

/** A sentence to append to a message, or nothing. */
export function didYouMean(typed: string, candidates: readonly string[], prefix = ""): string {
  const guess = closest(typed, candidates);
  return guess ? ` Did you mean ${prefix}${guess}?` : "";
}

/** The flags of an `update`, of which at least one must be given. */
export function requireChange<Values extends object>(flags: Values): Values {
  const given = (value: unknown) => (Array.isArray(value) ? value.length > 0 : value !== undefined);
  if (Object.values(flags).some(given)) return flags;
  throw usageError(`Say what to change: --${Object.keys(flags).join(", --")}.`);
}
