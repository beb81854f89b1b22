import { type ListName, lists } from "../records/context-file.js";
import { cleanId, indexById } from "../records/ids.js";
import { type Fields, idOf, Mapping, type Value } from "../yaml/value.js";
import type { Draft } from "./draft.js";
import { notFound } from "./input.js";

/** The milestones, notes or references of a draft. */
export class ContextList {
  readonly #draft: Draft;
  readonly #name: ListName;

  constructor(draft: Draft, name: ListName) {
    this.#draft = draft;
    this.#name = name;
  }

  get items(): readonly Value[] {
    return this.#draft.items(this.#draft.contextName, this.#draft.context, this.#name);
  }

  set items(items: readonly Value[]) {
    this.#draft.put(this.#draft.contextName, this.#draft.context.with({ [this.#name]: items }));
  }

  idOf(record: Value): string {
    return cleanId(lists[this.#name].prefix, idOf(record) ?? "");
  }

  find(id: string): Mapping {
    const record = indexById(this.items, (item) => this.idOf(item))(id);
    if (record instanceof Mapping) return record;
    throw notFound(lists[this.#name].noun, id);
  }

  add(fields: Fields): Mapping {
    const record = Mapping.of({ id: this.#draft.ids.forList(this.#name, this.items), ...fields });
    this.items = [...this.items, record];
    return record;
  }

  update(record: Mapping, fields: Fields): Mapping {
    const updated = record.with(fields);
    this.items = this.items.with(this.items.indexOf(record), updated);
    return updated;
  }

  remove(record: Mapping): Mapping {
    this.items = this.items.toSpliced(this.items.indexOf(record), 1);
    this.#draft.ids.retire(this.#name, [this.idOf(record)], this.items);
    return record;
  }
}
