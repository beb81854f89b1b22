import { flag } from "../records/choices.js";
import { defaultTtl, readNote, readReference } from "../records/context-file.js";
import { idKey } from "../records/ids.js";
import type { Note, Reference } from "../types.js";
import { Bare } from "../yaml/bare.js";
import { type Fields, Mapping } from "../yaml/value.js";
import { ContextList } from "./context-list.js";
import type { Draft, Editor } from "./draft.js";
import type { Input } from "./input.js";

export function withTtl(ttl: number | undefined): Fields {
  return ttl === undefined ? {} : { ttl, score: null };
}

/** Notes and references differ only in their text fields. */
function editors(
  name: "notes" | "references",
  idField: string,
  keys: string[],
  read: (record: Mapping) => Note | Reference,
) {
  const result = (verb: string, mapping: Mapping, before = mapping) => {
    const record = read(mapping);
    return { id: record.id, summary: `${verb} ${record.id}`, record, before: read(before) };
  };
  const texts = (take: (key: string) => string | undefined) => Object.fromEntries(keys.map((key) => [key, take(key)]));
  return {
    add(draft, input) {
      const keep = keeping(input) ?? undefined;
      // ccontext-mcp ages a kept note all the same, so it gets the longest life.
      const ttl = input.integer("ttl", 10, 100) ?? (keep ? 100 : defaultTtl);
      return result("Added", new ContextList(draft, name).add({ ...texts((key) => input.required(key)), ttl, keep }));
    },
    update(draft, input) {
      const { list, record } = find(draft, name, input.required(idField));
      const life = { ...withTtl(input.integer("ttl", 0, 100)), keep: keeping(input) };
      return result("Updated", list.update(record, { ...texts((key) => input.filled(key)), ...life }), record);
    },
    remove(draft, input) {
      const { list, record } = find(draft, name, input.required(idField));
      return result("Removed", list.remove(record));
    },
  } satisfies Record<string, Editor>;
}

function keeping(input: Input): Bare | null | undefined {
  const keep = input.choice("keep", flag);
  return keep && (keep === "true" ? new Bare(keep) : null);
}

/** One that has aged out comes back from the archive first. */
function find(draft: Draft, name: "notes" | "references", id: string): { list: ContextList; record: Mapping } {
  const list = new ContextList(draft, name);
  const archived = list.lookUp(id).length === 0 ? draft.entries(`archive/${name}.yaml`) : [];
  const aged = archived.findLast((item) => idKey(list.idOf(item)) === idKey(id));
  if (aged instanceof Mapping) {
    draft.put(
      `archive/${name}.yaml`,
      archived.filter((item) => item !== aged),
    );
    list.items = [...list.items, aged.with({ ttl: defaultTtl, archived_at: null })];
  }
  return { list, record: list.find(id) };
}

export const notes = editors("notes", "note_id", ["content"], readNote);
export const references = editors("references", "reference_id", ["url", "note"], readReference);
