import { choose, taskStatus } from "../records/choices.js";
import { isoMoment } from "../yaml/bare.js";
import { canonicalJson } from "../yaml/canonical-json.js";
import { idOf, isList, isSame, Mapping, textOf, type Value } from "../yaml/value.js";

/** `undefined` is a field or record that a side does not have. */
type Side = Value | undefined;
export type Sides = Record<"base" | "ours" | "theirs", Side>;

/** Three-way merge by field, and by id in a list of records. Where the sides disagree, `winner` decides. */
export class TreeMerge {
  /** Where they disagreed, such as `notes N002 content`. */
  readonly conflicts: string[] = [];
  readonly #winner: keyof Sides;

  constructor(winner: keyof Sides) {
    this.#winner = winner;
  }

  merge(sides: Sides, path: string[] = []): Side {
    const { base, ours, theirs } = sides;
    if (isSame(ours, theirs) || isSame(base, theirs)) return ours;
    if (isSame(base, ours)) return theirs;
    if (ours instanceof Mapping && theirs instanceof Mapping) {
      return this.#mapping(base instanceof Mapping ? base : new Mapping(), ours, theirs, path);
    }
    const lists = /^(?:depends_on|labels|log)$/.test(path.at(-1) ?? "") || (isList(ours) && isList(theirs));
    if (lists) return this.#list(itemsOf(base), itemsOf(ours), itemsOf(theirs), path);
    const settled = settle(path.at(-1), sides);
    if (settled) return settled.value;
    this.conflicts.push(path.join(" "));
    return sides[this.#winner];
  }

  #mapping(base: Mapping, ours: Mapping, theirs: Mapping, path: string[]): Mapping {
    const merged = new Mapping();
    merged.bareKeys = new Set([...(ours.bareKeys ?? []), ...(theirs.bareKeys ?? [])]);
    for (const key of interleave([...ours.keys()], [...theirs.keys()])) {
      const value = this.merge({ base: base.get(key), ours: ours.get(key), theirs: theirs.get(key) }, [...path, key]);
      if (value !== undefined) merged.set(key, value);
    }
    return merged;
  }

  /** Two records that the sides added under one id are both kept, theirs last. */
  #list(
    baseItems: readonly Value[],
    ourItems: readonly Value[],
    theirItems: readonly Value[],
    path: string[],
  ): Value[] {
    const [base, ours, theirs] = [byKey(baseItems), byKey(ourItems), byKey(theirItems)];
    const merged: Value[] = [];
    const twins: Value[] = [];
    for (const key of new Set([...ours.keys(), ...theirs.keys()])) {
      const sides = { base: base.get(key), ours: ours.get(key), theirs: theirs.get(key) };
      if (!base.has(key) && sides.ours && sides.theirs && !isSameRecord(sides.ours, sides.theirs)) {
        merged.push(sides.ours);
        twins.push(sides.theirs);
      } else {
        const value = this.merge(sides, [...path, idOf(sides.ours ?? sides.theirs) ?? ""]);
        if (value !== undefined) merged.push(value);
      }
    }
    return [...merged, ...twins];
  }
}

/** Whether two versions with one id are one record, and not two that got the same id on different branches. */
export function isSameRecord(a: Side, b: Side): boolean {
  if (!(a instanceof Mapping && b instanceof Mapping)) return isSame(a, b);
  if (a.has("created_at") && b.has("created_at")) return isSame(a.get("created_at"), b.get("created_at"));
  return ["name", "description", "content", "url", "note"].every((key) => isSame(a.field(key), b.field(key)));
}

const stages: readonly string[] = taskStatus.values;

/** What changes by itself on every branch is no reason to stop a merge. */
function settle(key: string | undefined, { base, ours, theirs }: Sides): { value: Side } | undefined {
  const [was, a, b] = [base, ours, theirs].map(textOf);
  if (a && b && /^(?:updated_at|archived_at|started|completed)$/.test(key ?? "")) {
    const oursIsLater = (isoMoment(a) ?? a) > (isoMoment(b) ?? b);
    return { value: oursIsLater === (key !== "started") ? ours : theirs };
  }
  if (key === "status") {
    // One agent began the work, and another finished it.
    const [from = -1, x = -1, y = -1] = [was, a, b].map((text) => stages.indexOf(choose(taskStatus, text ?? "") ?? ""));
    if (from === 0 && x > 0 && y > 0) return { value: x > y ? ours : theirs };
  }
  if (a && b && key === "ttl") {
    const renewed = Math.max(Number(a), Number(b)) > Number(was);
    return { value: Number(a) > Number(b) === renewed ? ours : theirs };
  }
  // One side removed a note that the other only aged.
  const kept = ours ?? theirs;
  if ((ours === undefined || theirs === undefined) && kept instanceof Mapping && base instanceof Mapping) {
    const ageless = (record: Mapping) => record.with({ ttl: null, score: null });
    const renewed = Number(textOf(kept.field("ttl"))) > Number(textOf(base.field("ttl")));
    if (isSame(ageless(kept), ageless(base))) return { value: renewed ? kept : undefined };
  }
  return undefined;
}

function itemsOf(side: Side): readonly Value[] {
  return isList(side) ? side : side ? [side] : [];
}

function byKey(items: readonly Value[]): Map<string, Value> {
  const keyed = new Map<string, Value>();
  const counts = new Map<string, number>();
  for (const item of items) {
    const key = idOf(item) ?? canonicalJson(item);
    counts.set(key, (counts.get(key) ?? 0) + 1);
    keyed.set(`${counts.get(key)} ${key}`, item);
  }
  return keyed;
}

/** Our keys, with each that only they have placed after the one it follows on their side. */
function interleave(ours: string[], theirs: string[]): string[] {
  const followers = new Map<string | undefined, string[]>([undefined, ...ours].map((key) => [key, []]));
  let last: string | undefined;
  for (const key of theirs) {
    if (followers.has(key)) last = key;
    else followers.get(last)?.push(key);
  }
  return [...followers].flatMap(([key, added]) => (key === undefined ? added : [key, ...added]));
}
