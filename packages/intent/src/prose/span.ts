/** A stretch of the message, as offsets for `slice`. */
export interface Span {
  start: number;
  end: number;
}

const SPACE = /\s/;

/** The span without the characters at its ends that `blank` matches. */
export function trimSpan(text: string, { start, end }: Span, blank = SPACE): Span {
  let from = start;
  let to = end;
  while (from < to && blank.test(text.charAt(from))) from++;
  while (to > from && blank.test(text.charAt(to - 1))) to--;
  return { start: from, end: to };
}

/** The first and last items of a list that is longer than `limit`. People say their piece before or after a paste. */
export function headAndTail<T>(items: T[], limit: number): T[] {
  return items.length > limit ? [...items.slice(0, limit / 2), ...items.slice(-limit / 2)] : items;
}
