import { Bare } from "./bare.js";

/** A parsed file. Values are never changed in place, so an edited tree shares all that it left alone. */
export type Value = null | string | Bare | Mapping | readonly Value[];

/** Deeper files are refused, so that no walk over a tree can overflow the stack. */
export const maxDepth = 64;

/** Fields to set. `undefined` leaves one as it is, and `null` removes it. */
export type Fields = Record<string, Value | number | undefined>;

export class Mapping extends Map<string, Value> {
  /** The line of each key, in order. Empty for a mapping that came from no file. */
  readonly lines: number[] = [];
  /** Keys that YAML 1.1 reads as something else than text, such as `on`. */
  bareKeys?: Set<string>;

  static of(fields: Fields): Mapping {
    return new Mapping().with(fields);
  }

  /** `name` as this mapping spells it: people also write `Status`, `depends-on` and `dependsOn`. */
  spelling(name: string): string {
    if (this.has(name)) return name;
    for (const key of this.keys()) {
      const mayBe = key.length <= name.length && (key.charCodeAt(0) | 32) === name.charCodeAt(0);
      if (mayBe && folded(key) === folded(name)) return key;
    }
    return name;
  }

  field(name: string): Value {
    return this.get(name) ?? this.get(this.spelling(name)) ?? null;
  }

  /** The line of a field, or the mapping's first. */
  line(name = ""): number {
    return this.lines[[...this.keys()].indexOf(this.spelling(name))] ?? this.lines[0] ?? 1;
  }

  /** A copy with other values. A new field goes before the first one that follows it in `fields`. */
  with(fields: Fields): Mapping {
    const entries = [...this];
    let next = entries.length;
    for (const [name, given] of Object.entries(fields).reverse()) {
      const key = this.spelling(name);
      const value = typeof given === "number" ? new Bare(String(given)) : given;
      const index = entries.findIndex(([other]) => other === key);
      if (index >= 0) next = index;
      if (value === null && index >= 0) entries.splice(index, 1);
      else if (value !== null && value !== undefined) entries.splice(next, index >= 0 ? 1 : 0, [key, value]);
    }
    const copy = new Mapping(entries);
    copy.bareKeys = this.bareKeys;
    return copy;
  }
}

const folded = (key: string) => key.toLowerCase().replace(/[-_ ]/g, "");

export function isList(value: Value | undefined): value is readonly Value[] {
  return Array.isArray(value);
}

/** A scalar as it was typed, so that `1.10` and `no` stay what the writer meant. */
export function textOf(value: Value | undefined): string | null {
  if (typeof value === "string") return value;
  return value instanceof Bare ? value.source : null;
}

/** The `id` of a record in a list. */
export function idOf(value: Value | undefined): string | null {
  return value instanceof Mapping ? textOf(value.field("id")) : null;
}

/** Equal data, whatever the order of keys. */
export function isSame(a: Value | undefined, b: Value | undefined): boolean {
  if (a === b) return true;
  if (a instanceof Bare) return b instanceof Bare && a.source === b.source;
  if (isList(a)) return isList(b) && a.length === b.length && a.every((item, index) => isSame(item, b[index]));
  if (!(a instanceof Mapping && b instanceof Mapping) || a.size !== b.size) return false;
  for (const [key, value] of a) if (!isSame(value, b.get(key))) return false;
  return true;
}

/** The value as plain JSON data. Dates stay text. */
export function toData(value: Value): unknown {
  if (value instanceof Bare) return value.data;
  if (isList(value)) return value.map(toData);
  if (value instanceof Mapping) return Object.fromEntries([...value].map(([key, item]) => [key, toData(item)]));
  return value;
}

/** A sentence with a `#` in it, as in "see issue #12". To YAML, and so to the version hash, it ends there. */
export class Sentence extends Bare {
  readonly #head: string | Bare | null;

  constructor(source: string, head: string | Bare | null) {
    super(source);
    this.#head = head;
  }

  override get value() {
    return this.#head instanceof Bare ? this.#head.value : this.#head;
  }
}

const proseKey =
  /^(?:name|title|text|goal|content|description|note|vision|sketch|acceptance|outcomes?|parked|cancelled)$/i;

/** The value of a key that holds prose, with a `#` and what follows it, unless a space does. `rest` follows the colon. */
export function withHash(key: string, value: Value, rest: () => string): Value {
  if (!(value === null || typeof value === "string" || value instanceof Bare) || !proseKey.test(key)) return value;
  const [line, text] = [rest().trim(), value instanceof Bare ? value.source : (value ?? "")];
  if (!line.startsWith(text) || !/^\s*#[^\s#]/.test(line.slice(text.length))) return value;
  return new Sentence(line.split(/\s#+(?:\s|$)/)[0]?.trimEnd() ?? line, value);
}
