import { isList, Mapping, type Value } from "./value.js";

/** Some items of a list: the lines that they fill, from 0, and what those lines should hold. */
export interface ListWindow {
  start: number;
  end: number | undefined;
  items: readonly Value[];
}

/**
 * The part of a file that an edit concerns, when that is one stretch of one list. Adding a note then takes no longer
 * for the notes that are there. It relies on an edited tree sharing what it left alone.
 */
export function findListWindow(before: Value, after: Value): ListWindow | undefined {
  if (isList(before) && isList(after)) return narrow(before, after, undefined);
  if (!(before instanceof Mapping && after instanceof Mapping) || before.size !== after.size) return undefined;
  const keys = [...before.keys()];
  const [key = "", ...others] = keys.filter((name) => before.get(name) !== after.get(name));
  const [was, now] = [before.get(key), after.get(key)];
  if (others.length > 0 || !isList(was) || !isList(now)) return undefined;
  return narrow(was, now, before.lines[keys.indexOf(key) + 1]);
}

/** `nextLine` is the line of what follows the list. An unchanged item stays on each side, so no window is empty. */
function narrow(
  before: readonly Value[],
  after: readonly Value[],
  nextLine: number | undefined,
): ListWindow | undefined {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  if (head + tail === 0) return undefined;
  [head, tail] = [Math.max(0, head - 1), Math.max(0, tail - 1)];
  const lineOf = (item: Value | undefined) => (item instanceof Mapping ? item.lines[0] : undefined);
  const [start, end] = [lineOf(before[head]), tail > 0 ? lineOf(before.at(-tail)) : nextLine];
  return start ? { start: start - 1, end: end && end - 1, items: after.slice(head, after.length - tail) } : undefined;
}
