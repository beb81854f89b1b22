export interface Alignment {
  /** How many of the stored messages still stand. */
  keep: number;
  /** The first given message that is new. */
  from: number;
}

/** The longest run of equal messages. Among equals the one at the same place in both lists, else the latest. */
function longestRun(stored: readonly number[], given: readonly number[]) {
  const places = new Map<number, number[]>();
  for (const [at, print] of stored.entries()) places.get(print)?.push(at) ?? places.set(print, [at]);
  let best = { length: 0, storedEnd: 0, givenEnd: 0 };
  let runs = new Map<number, number>();
  for (const [at, print] of given.entries()) {
    runs = new Map((places.get(print) ?? []).slice(-50).map((place) => [place, (runs.get(place - 1) ?? 0) + 1]));
    for (const [place, length] of runs) {
      if (length >= best.length) best = { length, storedEnd: place + 1, givenEnd: at + 1 };
    }
  }
  return best;
}

/**
 * Lines up a caller's messages with the stored ones, by fingerprint. The caller may have added messages, edited
 * one, or dropped or summarised the oldest. Only an edit gives up stored turns.
 */
export function align(stored: readonly number[], given: readonly number[], firstWasEdited: boolean): Alignment {
  let common = 0;
  while (common < given.length && given[common] === stored[common]) common++;
  if (common === stored.length) return { keep: common, from: common };

  const { length, storedEnd, givenEnd } = longestRun(stored.slice(common), given.slice(common));
  const reachesEnd = common + storedEnd === stored.length;
  // Stored messages are missing before the run, so the caller has shortened its history.
  const shortened =
    storedEnd > givenEnd && (reachesEnd || length >= 2 || (common === 0 && length === givenEnd && length > 1));
  if (shortened) return { keep: common + storedEnd, from: common + givenEnd };
  const edited = common > 0 || firstWasEdited || (length > 0 && storedEnd === givenEnd);
  return edited ? { keep: common, from: common } : { keep: stored.length, from: 0 };
}
