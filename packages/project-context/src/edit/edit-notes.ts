import { defaultTtl, readNote, readReference } from "../records/context-file.js";
import type { Note, Reference } from "../types.js";
import type { Fields, Mapping } from "../yaml/value.js";
import { ContextList } from "./context-list.js";
import type { Editor } from "./editor.js";

export function withTtl(ttl: number | undefined): Fields {
  return ttl === undefined ? {} : { ttl, score: null };
}

/** Notes and references differ only in their text fields. */
function editors(
  name: "notes" | "references",
  idKey: string,
  keys: string[],
  read: (record: Mapping) => Note | Reference,
) {
  const result = (verb: string, mapping: Mapping) => {
    const record = read(mapping);
    return { id: record.id, summary: `${verb} ${record.id}`, record };
  };
  const texts = (take: (key: string) => string | undefined) => Object.fromEntries(keys.map((key) => [key, take(key)]));
  return {
    add(draft, input) {
      const fields = { ...texts((key) => input.required(key)), ttl: input.integer("ttl", 10, 100) ?? defaultTtl };
      return result("Added", new ContextList(draft, name).add(fields));
    },
    update(draft, input) {
      const list = new ContextList(draft, name);
      const record = list.find(input.required(idKey));
      const fields = { ...texts((key) => input.filled(key)), ...withTtl(input.integer("ttl", 0, 100)) };
      return result("Updated", list.update(record, fields));
    },
    remove(draft, input) {
      const list = new ContextList(draft, name);
      return result("Removed", list.remove(list.find(input.required(idKey))));
    },
  } satisfies Record<string, Editor>;
}

export const notes = editors("notes", "note_id", ["content"], readNote);
export const references = editors("references", "reference_id", ["url", "note"], readReference);
