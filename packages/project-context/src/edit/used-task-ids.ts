import type { Folder } from "../files/folder.js";
import { isSameStamp, type Stamp, stampOf } from "../files/stamp.js";
import { type IdPrefix, numberOf, taskIdOf } from "../records/ids.js";

/** Ids of removed records, one a line. */
export const retiredName = "retired-ids.txt";

/** A set of numbers that knows its highest. */
export class Numbers extends Set<bigint> {
  highest = 0n;

  override add(number: bigint): this {
    if (number > this.highest) this.highest = number;
    return super.add(number);
  }

  static of(prefix: IdPrefix, ids: Iterable<string | null | undefined>): Numbers {
    const numbers = new Numbers();
    for (const id of ids) {
      const number = numberOf(prefix, id ?? "");
      if (number !== undefined) numbers.add(number);
    }
    return numbers;
  }
}

export function retiredIds(folder: Folder): string[] {
  return folder.bytes(retiredName)?.toString().split(/\s+/) ?? [];
}

/** The numbers that tasks have or had. It is kept between writes, so that adding a task lists no folder. */
export class UsedTaskIds {
  #stamp: Stamp = [];
  #numbers = new Numbers();

  /** Another process may have added one within the same tick of the clock, so check a new id's file too. */
  read(folder: Folder): Numbers {
    const stamp = stampOfTasks(folder);
    if (isSameStamp(stamp, this.#stamp)) return this.#numbers;
    const names = [...folder.list("tasks"), ...folder.list("archive/tasks")];
    this.#numbers = Numbers.of("T", [...names.map(taskIdOf), ...retiredIds(folder)]);
    this.#stamp = stamp;
    return this.#numbers;
  }

  forget(): this {
    this.#stamp = [];
    return this;
  }

  /** Stays current across a write of our own, which took the numbers `added`. */
  across(folder: Folder, added: Iterable<bigint>, write: () => void): void {
    const wasCurrent = this.#stamp.length > 0 && isSameStamp(this.#stamp, stampOfTasks(folder));
    this.forget();
    write();
    if (!wasCurrent) return;
    for (const number of added) this.#numbers.add(number);
    this.#stamp = stampOfTasks(folder);
  }
}

function stampOfTasks(folder: Folder): Stamp {
  return ["tasks", "archive/tasks", retiredName].flatMap((name) => stampOf(folder.stat(name)));
}
