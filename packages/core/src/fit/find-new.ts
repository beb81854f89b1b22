/** The fingerprint of a forgotten turn, which may have been any message. */
const FORGOTTEN = 0;

/**
 * The places of the given messages that are not stored yet, by fingerprint. The caller may have added messages, left
 * out any, summarised the oldest or edited one. Nothing stored is ever given up.
 */
export function findNew(stored: readonly number[], given: readonly number[]): number[] {
  const from = (first: number) => Array.from({ length: given.length - first }, (_, more) => first + more);
  const agree = (at: number, place: number) => stored[at] === given[place] || stored[at] === FORGOTTEN;

  let common = 0;
  while (common < given.length && agree(common, common)) common++;
  if (common === stored.length) return from(common);
  while (stored[common - 1] === FORGOTTEN) common--;

  // What follows the newest stored message is new. Where that message is repeated, the run before it tells which it is.
  let best = { length: 0, end: 0 };
  for (let end = common + 1; end <= given.length; end++) {
    let length = 0;
    while (length < Math.min(end, stored.length) && agree(stored.length - 1 - length, end - 1 - length)) length++;
    const certain = length > best.length && stored.slice(-length).some((print) => print !== FORGOTTEN);
    if (certain) best = { length, end };
  }
  if (best.length > 0) return from(best.end);
  // Old words that were stored again would come back in force. The last message was said now, whatever it repeats.
  const known = new Set(stored);
  return from(common).filter((place) => place === given.length - 1 || !known.has(given[place] ?? 0));
}
