import { chmodSync, readFileSync, realpathSync, rmdirSync, rmSync } from "node:fs";
import { dirname, isAbsolute, relative } from "node:path";
import { codeOf, decodeText, encodeText, markOf, messageOf } from "@cc/base";
import { listFolder, replaceFile, statOf } from "@cc/base/files";
import { CcError } from "@cc/core";
import { unreadable } from "./edit-json.js";

export interface SetupChange {
  /** Relative to the root when it is inside. */
  file: string;
  action: "create" | "update" | "delete";
  what: string;
}

interface Draft {
  bytes: Buffer | undefined;
  /** Empty for a file that is, or will be, absent. */
  before: string;
  after: string;
  what: string[];
}

/** Edits that are worked out in full before any is written, so that one bad file stops them all. */
export class Drafts {
  private readonly drafts = new Map<string, Draft>();

  constructor(
    private readonly root: string,
    /** The mode of a file that is new. */
    private readonly mode?: number,
  ) {}

  read(path: string): string {
    return this.draftOf(path).after;
  }

  /** `change` gets the text so far and the file's name for errors. An empty result deletes the file. */
  edit(path: string, what: string, change: (text: string, name: string) => string): void {
    const draft = this.draftOf(path);
    const edited = change(draft.after, this.nameOf(path));
    if (edited === draft.after) return;
    draft.after = edited;
    draft.what.push(what);
  }

  changes(): SetupChange[] {
    return this.changed().map(([path, { bytes, after, what }]) => ({
      file: this.nameOf(path),
      action: after === "" ? "delete" : bytes ? "update" : "create",
      what: what.join(", "),
    }));
  }

  /** Writes all the files, or puts back those already written. */
  write(): void {
    const done: [string, Draft][] = [];
    for (const [path, draft] of this.changed()) {
      try {
        this.put(
          path,
          draft.after === "" ? undefined : encodeText(draft.after, draft.bytes ? markOf(draft.bytes) : null),
        );
        done.push([path, draft]);
      } catch (cause) {
        for (const [written, { bytes }] of done) this.put(written, bytes);
        throw this.fileError(path, "written", cause);
      }
    }
  }

  nameOf(path: string): string {
    const inside = relative(this.root, path);
    return inside.startsWith("..") || isAbsolute(inside) ? path : inside.replaceAll("\\", "/");
  }

  private changed(): [string, Draft][] {
    return [...this.drafts].filter(([, { before, after }]) => before !== after);
  }

  private draftOf(path: string): Draft {
    const known = this.drafts.get(path);
    if (known) return known;
    const stats = statOf(path);
    if (stats && !stats.isFile()) throw unreadable(this.nameOf(path), "it is not a file");
    let bytes: Buffer | undefined;
    try {
      bytes = stats && readFileSync(path);
    } catch (cause) {
      throw this.fileError(path, "read", cause);
    }
    const before = bytes ? decodeText(bytes, this.nameOf(path)) : "";
    const draft = { bytes, before, after: before, what: [] };
    this.drafts.set(path, draft);
    return draft;
  }

  private put(path: string, bytes: Buffer | undefined): void {
    const old = statOf(path);
    if (bytes) {
      // A link into someone's dotfiles stays a link.
      replaceFile(old ? realpathSync(path) : path, bytes, old?.mode ?? this.mode);
      if (old) chmodSync(path, old.mode);
      return;
    }
    rmSync(path, { force: true });
    for (let folder = dirname(path); this.isSpent(folder); folder = dirname(folder)) rmdirSync(folder);
  }

  private isSpent(folder: string): boolean {
    const isOwn = folder !== this.root && this.nameOf(folder) !== folder && statOf(folder) !== undefined;
    return isOwn && listFolder(folder).length === 0 && realpathSync(folder).endsWith(relative(this.root, folder));
  }

  private fileError(path: string, verb: string, cause: unknown): CcError {
    const problem = `${this.nameOf(path)} cannot be ${verb} (${codeOf(cause) ?? messageOf(cause)})`;
    return new CcError("FILE_ERROR", `${problem}. Nothing was changed. Check its folder and permissions.`, { cause });
  }
}
