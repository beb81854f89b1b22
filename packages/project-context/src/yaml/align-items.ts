import { canonicalJson } from "./canonical-json.js";
import { idOf, Mapping, type Value } from "./value.js";

/** Equal items pair up first, then records with one id, then those that differ in nothing but their id. */
const likenesses: ((item: Value) => string | null)[] = [
  canonicalJson,
  idOf,
  (item) => (item instanceof Mapping ? canonicalJson(item.with({ id: null })) : null),
];

/** For each item of `after`, the index of the item of `before` that it continues. The indexes only rise. */
export function alignItems(before: readonly Value[], after: readonly Value[]): (number | undefined)[] {
  const sources: (number | undefined)[] = after.map(() => undefined);
  const free = new Set(before.keys());
  for (const likeness of likenesses) {
    const waiting = new Map<string | null, number[]>();
    for (const index of [...free].reverse()) {
      const key = likeness(before[index] ?? null);
      if (key !== null && !waiting.get(key)?.push(index)) waiting.set(key, [index]);
    }
    if (waiting.size === 0) continue;
    after.forEach((item, index) => {
      const source = sources[index] ?? waiting.get(likeness(item))?.pop();
      sources[index] = source;
      if (source !== undefined) free.delete(source);
    });
  }
  // An item that moved up is removed and added again.
  let last = -1;
  return sources.map((source) => {
    if (source === undefined || source < last) return undefined;
    last = source;
    return source;
  });
}
