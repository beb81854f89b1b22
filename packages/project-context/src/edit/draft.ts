import { CcError } from "@cc/base";
import { type Document, maxFileBytes } from "../files/document.js";
import { FileChanged } from "../files/file-error.js";
import type { Folder, Writes } from "../files/folder.js";
import { encodeFile, newTextFile } from "../files/text-file.js";
import { problemError } from "../problem.js";
import { contextRoot, newContextTree } from "../records/context-file.js";
import { FieldReader } from "../records/field-reader.js";
import { readTaskFile } from "../records/task-file.js";
import type { CommitOptions, PlanChange, Problem } from "../types.js";
import { render } from "../yaml/render.js";
import { rewrite } from "../yaml/rewrite.js";
import { isList, isSame, Mapping, type Value } from "../yaml/value.js";
import type { Input } from "./input.js";
import { NewIds } from "./new-ids.js";
import type { UsedTaskIds } from "./used-task-ids.js";

/** Applies one op to the draft, and says what it did. `before` is the record as the op found it. */
export type Editor = (draft: Draft, input: Input) => Omit<PlanChange, "op"> & { before?: object };

/** A batch in the making: the folder with some files changed, in memory. */
export class Draft {
  readonly folder: Folder;
  readonly now: Date;
  readonly ids: NewIds;
  readonly contextName: string;
  elsewhere: CommitOptions["elsewhere"];
  // A batch of 1,000 ops asks about the same files again and again.
  readonly #isOnDisk = memoize((name) => this.folder.has(name));
  readonly #listOnDisk = memoize((directory) => this.folder.list(directory));
  /** The file as it was when the batch first looked at it. */
  readonly document = memoize((name) => this.folder.document(name));
  readonly bytes = memoize((name) => this.folder.bytes(name));
  /** The task in a file on disk. */
  readonly storedTask = memoize((name) => this.folder.load(name, readTaskFile)?.task);
  /** `null` removes the file; bytes are written as they are. */
  readonly #changes = new Map<string, Mapping | readonly Value[] | Buffer | null>();
  /** Where each moved file lies on disk. */
  readonly #origins = new Map<string, string>();

  constructor(folder: Folder, now: Date, usedTaskIds: UsedTaskIds) {
    this.folder = folder;
    this.now = now;
    this.contextName = folder.yamlName("context");
    this.ids = new NewIds(this, usedTaskIds);
  }

  has(name: string): boolean {
    return this.#changes.has(name) ? this.#changes.get(name) !== null : this.#isOnDisk(name);
  }

  list(directory: string): string[] {
    const added = [...this.#changes.keys()].filter((name) => name.startsWith(`${directory}/`));
    return [...new Set([...this.#listOnDisk(directory), ...added])].filter((name) => this.#changes.get(name) !== null);
  }

  isChanged(name: string): boolean {
    return this.#changes.has(name);
  }

  /** A file's fields, or `blank` for a file that is absent or empty. Refuses a file that is broken. */
  open(name: string, blank = new Mapping()): Mapping {
    const changed = this.#changes.get(name);
    if (changed instanceof Mapping) return changed;
    const document = changed === null ? undefined : this.document(this.#origins.get(name) ?? name);
    if (!document) return blank;
    const fields = new FieldReader(document.file);
    const root = name === this.contextName ? contextRoot(document) : (fields.root(document) ?? fields.problems[0]);
    if (!(root instanceof Mapping)) throw problemError(root as Problem);
    return root.size > 0 ? root : blank;
  }

  /** The refusal to edit a task in an empty file, which is also what an editor leaves for a moment as it saves. */
  emptyFile(name: string): FileChanged {
    const message = `${this.folder.label}/${name} is empty. Give the task a name, or delete the file.`;
    return new FileChanged("FILE_INVALID", message);
  }

  /** The entries of a file that is one list. */
  entries(name: string): readonly Value[] {
    const tree = this.#changes.get(name) ?? this.document(name)?.tree;
    return Array.isArray(tree) ? tree : [];
  }

  get context(): Mapping {
    return this.open(this.contextName, newContextTree);
  }

  /** The entries of a list in a file. Refuses a field that holds something else, which a write would destroy. */
  items(name: string, root: Mapping, key: string): readonly Value[] {
    const value = root.field(key) ?? [];
    if (isList(value)) return value;
    const fields = new FieldReader(`${this.folder.label}/${name}`);
    fields.records(root, key);
    throw problemError(fields.problems[0] as Problem);
  }

  put(name: string, content: Mapping | readonly Value[] | Buffer | null): void {
    this.#changes.set(name, content);
  }

  /** Moves a file with its comments and layout. */
  move(from: string, to: string): void {
    const origin = this.#origins.get(from) ?? from;
    this.#origins.set(to, origin);
    this.put(to, this.#changes.get(from) ?? this.document(origin)?.bytes ?? null);
    this.put(from, null);
  }

  /** The files that differ from those on disk. */
  writes(): Writes {
    const writes = new Map<string, Buffer | null>();
    for (const [name, change] of [...this.#changes, ...this.ids.writes()]) {
      if (change === null) {
        if (this.folder.has(name)) writes.set(name, null);
      } else if (Buffer.isBuffer(change)) {
        writes.set(name, change);
      } else if (!isSame(this.document(name)?.tree, change)) {
        const document = this.document(this.#origins.get(name) ?? name);
        writes.set(name, encodeTree(`${this.folder.label}/${name}`, document, change));
      }
    }
    return writes;
  }

  /** What a file held when the batch read it. */
  original(name: string): Buffer | undefined {
    return /\.ya?ml$/i.test(name) ? this.document(name)?.bytes : this.bytes(name);
  }
}

/** The bytes of a file once it holds `tree`. */
export function encodeTree(file: string, document: Document | undefined, tree: Value): Buffer {
  if (document?.broken) throw problemError(document.broken);
  const text = document ? rewrite(document.content.text, tree, document.tree) : render(tree);
  if (text === undefined) {
    const fix = "Make this change by hand, or write the file in plain block style without anchors.";
    throw new CcError("FILE_INVALID", `${file} has a layout that this edit would damage. ${fix}`);
  }
  const bytes = encodeFile({ ...(document?.content ?? newTextFile), text });
  if (bytes.length <= maxFileBytes) return bytes;
  throw new CcError("LIMIT_EXCEEDED", `${file} would grow past the limit of 8 MiB. Shorten or remove some of it.`);
}

function memoize<T>(compute: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key) as T;
}
