import { type ListName, lists } from "../records/context-file.js";
import { cleanId, indexByIdOrName } from "../records/ids.js";
import { type Fields, idOf, Mapping, textOf, type Value } from "../yaml/value.js";
import type { Draft } from "./draft.js";
import { invalid, notFound } from "./input.js";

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

  /** By id, or a milestone by its name too. */
  lookUp(text: string): Mapping[] {
    const records = this.items.filter((item) => item instanceof Mapping);
    return indexByIdOrName(records, (item) => ({ id: this.idOf(item), name: textOf(item.field("name")) ?? "" }))(text);
  }

  find(text: string): Mapping {
    const [record, ...others] = this.lookUp(text);
    if (!record) throw notFound(lists[this.#name].noun, text);
    if (others.length === 0) return record;
    throw invalid(
      `${[record, ...others].map((it) => this.idOf(it)).join(" and ")} have that name. Give one of the ids.`,
    );
  }

  idFor(text: string): string {
    return this.idOf(this.find(text));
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
