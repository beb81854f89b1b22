import { randomInt } from "node:crypto";
import type { Document } from "../files/document.js";
import type { Folder } from "../files/folder.js";
import { type ListName, lists } from "../records/context-file.js";
import { formatId } from "../records/ids.js";
import { readSettings } from "../records/settings-file.js";
import { idOf, isList, Mapping, type Value } from "../yaml/value.js";
import { Numbers, retiredIds, retiredName, type UsedTaskIds } from "./used-task-ids.js";

/** The folder as the batch has it so far. */
interface Draft extends Pick<Folder, "has" | "bytes" | "document"> {
  folder: Folder;
  isChanged(name: string): boolean;
  open(name: string): Mapping;
}

const archivedIds = ({ tree }: Document) => (isList(tree) ? tree.map(idOf) : []);

/** Hands out a batch's ids, and never one that a record has or had. */
export class NewIds {
  /** The numbers that this batch gave to tasks. */
  readonly tasks = new Numbers();
  readonly #draft: Draft;
  readonly #usedTaskIds: UsedTaskIds;
  readonly #retired: string[] = [];
  readonly #listed = new Map<ListName, Numbers>();
  #scanned: Numbers | undefined;

  constructor(draft: Draft, usedTaskIds: UsedTaskIds) {
    this.#draft = draft;
    this.#usedTaskIds = usedTaskIds;
  }

  forTask(): string {
    const { folder } = this.#draft;
    for (;;) {
      const number = this.#next([this.#usedTaskIds.read(folder), this.tasks]);
      const id = formatId("T", number);
      this.tasks.add(number);
      if (!this.#draft.has(`tasks/${id}.yaml`) && !this.#draft.has(`archive/tasks/${id}.yaml`)) return id;
      this.#usedTaskIds.forget();
    }
  }

  /** Takes the number of an id that the caller chose. `false` when it is or was in use. */
  takeForTask(number: bigint): boolean {
    this.#scanned ??= this.#usedTaskIds.forget().read(this.#draft.folder);
    if (this.tasks.has(number) || this.#scanned.has(number)) return false;
    this.tasks.add(number);
    return true;
  }

  /** `items` are the list's live entries. */
  forList(name: ListName, items: readonly Value[]): string {
    const used = this.#usedInList(name, items);
    const number = this.#next([used]);
    used.add(number);
    return formatId(lists[name].prefix, number);
  }

  retireTask(id: string): void {
    this.#retired.push(id);
  }

  /** Only the loss of a list's highest id could bring an id back, so no other needs a line in the file. */
  retire(name: ListName, ids: string[], remaining: readonly Value[]): void {
    const { prefix } = lists[name];
    const { highest } = Numbers.of(prefix, ids);
    const others = [...remaining.map(idOf), ...retiredIds(this.#draft.folder), ...this.#retired];
    if (highest > Numbers.of(prefix, others).highest) this.#retired.push(formatId(prefix, highest));
  }

  writes(): [string, Buffer][] {
    if (this.#retired.length === 0) return [];
    const header = "# Ids of removed records, which are never given out again.";
    const before = this.#draft.bytes(retiredName)?.toString().trimEnd() || header;
    return [[retiredName, Buffer.from(`${[before, ...this.#retired].join("\n")}\n`)]];
  }

  #usedInList(name: ListName, items: readonly Value[]): Numbers {
    const known = this.#listed.get(name);
    if (known) return known;
    const { folder } = this.#draft;
    const archived = folder.load(`archive/${name}.yaml`, archivedIds) ?? [];
    const ids = [...items.map(idOf), ...archived, ...retiredIds(folder), ...this.#retired];
    const used = Numbers.of(lists[name].prefix, ids);
    this.#listed.set(name, used);
    return used;
  }

  #next(used: Numbers[]): bigint {
    if (!this.#isRandom()) return used.reduce((all, { highest }) => all.add(highest), new Numbers()).highest + 1n;
    // Six digits, and more once a list is so long that a free number is hard to hit.
    for (let attempt = 0; ; attempt++) {
      const least = 10 ** (5 + Math.floor(attempt / 5));
      const number = BigInt(randomInt(least, 10 * least));
      if (!used.some((numbers) => numbers.has(number))) return number;
    }
  }

  #isRandom(): boolean {
    const draft = this.#draft;
    const name = draft.folder.yamlName("cc");
    const tree = draft.isChanged(name) ? draft.open(name) : draft.document(name)?.tree;
    return tree instanceof Mapping && readSettings(tree).ids === "random";
  }
}
