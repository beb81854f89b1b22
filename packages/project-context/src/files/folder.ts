import { readdirSync, readFileSync, type Stats, statSync } from "node:fs";
import { relative, sep } from "node:path";
import { codeOf } from "@cc/base";
import { type Document, maxFileBytes, parseDocument, unreadable } from "./document.js";
import { ifPresent } from "./file-error.js";
import { hasSettled, isSameStamp, type Stamp, stampOf } from "./stamp.js";

/** New contents by file name. `null` removes the file. */
export type Writes = ReadonlyMap<string, Buffer | null>;

type Decoder<T> = (document: Document, name: string) => T;
type Caches = Map<Decoder<unknown>, Map<string, { stamp: Stamp; value: unknown }>>;

const asIs: Decoder<Document> = (document) => document;

/** Reads the plan's folder, and parses a file again only when it has changed. Names are relative to the folder. */
export class Folder {
  readonly root: string;
  readonly path: string;
  /** The folder as messages name it: relative to the root. */
  readonly label: string;
  readonly #overlay: Writes;
  readonly #caches: Caches;

  constructor(root: string, path: string, overlay: Writes = new Map(), caches: Caches = new Map()) {
    this.root = root;
    this.path = path;
    this.label = relative(root, path).replaceAll(sep, "/") || ".";
    this.#overlay = overlay;
    this.#caches = caches;
  }

  /** The folder as it would be after these writes. */
  after(writes: Writes): Folder {
    return new Folder(this.root, this.path, new Map([...this.#overlay, ...writes]), this.#caches);
  }

  stat(name: string): Stats | undefined {
    return ifPresent(() => statSync(`${this.path}/${name}`, { throwIfNoEntry: false }));
  }

  has(name: string): boolean {
    return this.#overlay.has(name) ? this.#overlay.get(name) !== null : this.stat(name) !== undefined;
  }

  /** The name of a file at the top, which people also save as `.yml`. */
  yamlName(stem: string): string {
    return !this.has(`${stem}.yaml`) && this.has(`${stem}.yml`) ? `${stem}.yml` : `${stem}.yaml`;
  }

  /** All that a subfolder holds on disk. */
  names(directory: string): string[] {
    return (this.stat(directory) && ifPresent(() => readdirSync(`${this.path}/${directory}`))) ?? [];
  }

  /** The YAML files in a subfolder, sorted, without hidden ones. */
  list(directory: string): string[] {
    const found = this.names(directory).filter((name) => /^[^.].*\.ya?ml$/i.test(name));
    const names = new Set(found.map((name) => `${directory}/${name}`));
    for (const [name, bytes] of this.#overlay) {
      if (!bytes) names.delete(name);
      else if (name.startsWith(`${directory}/`)) names.add(name);
    }
    return [...names].sort();
  }

  bytes(name: string): Buffer | undefined {
    if (this.#overlay.has(name)) return this.#overlay.get(name) ?? undefined;
    return this.stat(name)?.isFile() ? ifPresent(() => readFileSync(`${this.path}/${name}`)) : undefined;
  }

  /** Tasks are too many to keep whole, so they are read afresh. */
  document(name: string): Document | undefined {
    if (!name.includes("tasks/")) return this.load(name, asIs);
    return this.#read(name, this.stat(name));
  }

  /** What `decode` makes of a file, kept until the file changes. */
  load<T>(name: string, decode: Decoder<T>): T | undefined {
    const cache = this.#caches.get(decode) ?? new Map();
    this.#caches.set(decode, cache);
    const stats = this.#overlay.has(name) ? undefined : this.stat(name);
    const stamp = stampOf(stats);
    const known = cache.get(name);
    if (known && isSameStamp(known.stamp, stamp)) return known.value;
    const settled = stats !== undefined && hasSettled(stats);
    const document = this.#read(name, stats);
    const value = document && decode(document, name);
    if (settled) cache.set(name, { stamp, value });
    else cache.delete(name);
    return value;
  }

  /** Loads every file of a subfolder, and forgets those that are gone. */
  loadAll<T>(directory: string, decode: Decoder<T>): T[] {
    const names = this.list(directory);
    const values = names.map((name) => this.load(name, decode)).filter((value) => value !== undefined);
    const cache = this.#caches.get(decode);
    if (cache && cache.size > names.length) {
      const present = new Set(names);
      for (const name of cache.keys()) if (name.startsWith(directory) && !present.has(name)) cache.delete(name);
    }
    return values;
  }

  #read(name: string, stats: Stats | undefined): Document | undefined {
    const file = `${this.label}/${name}`;
    let bytes = this.#overlay.get(name);
    if (bytes === undefined && stats) {
      if (!stats.isFile()) return unreadable(file, "This is not a regular file.", "Move it out of the way.");
      if (stats.size > maxFileBytes) return unreadable(file, "The file is past the limit of 8 MiB.", "Shorten it.");
      try {
        bytes = ifPresent(() => readFileSync(`${this.path}/${name}`));
      } catch (error) {
        if (codeOf(error) !== "EACCES") throw error;
        return unreadable(file, "This user may not read the file.", "Change its permissions.");
      }
    }
    return bytes ? parseDocument(file, bytes) : undefined;
  }
}
