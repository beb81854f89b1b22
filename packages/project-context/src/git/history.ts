import { parseDocument } from "../files/document.js";
import type { Folder } from "../files/folder.js";
import { Mapping } from "../yaml/value.js";
import { askGit } from "./run-git.js";

/** The folder's files as git remembers them. It knows nothing where there is no repository. Use it inside `withYaml`. */
export class History {
  readonly #path: string;
  readonly #files = new Map<string, Mapping | undefined>();
  #heads: string[] | undefined;

  constructor({ path }: Folder) {
    this.#path = path;
  }

  /** `revision` may also be a stage of the index, such as `:1`. */
  bytes(revision: string, name: string): Buffer | undefined {
    return askGit(this.#path, "cat-file", "blob", `${revision}:./${name}`);
  }

  fields(commit: string, name: string): Mapping | undefined {
    const key = `${commit}:${name}`;
    if (!this.#files.has(key)) {
      const bytes = this.bytes(commit, name);
      const tree = bytes && parseDocument(name, bytes).tree;
      this.#files.set(key, tree instanceof Mapping ? tree : undefined);
    }
    return this.#files.get(key);
  }

  /** The commits that changed a file, oldest first, on this branch and on one that is being merged. */
  commits(name: string): string[] {
    const exists = (head: string) => askGit(this.#path, "rev-parse", "--quiet", "--verify", head);
    this.#heads ??= ["HEAD", "MERGE_HEAD", "REBASE_HEAD", "CHERRY_PICK_HEAD"].filter(exists);
    const flags = ["--full-history", "--no-merges", "--topo-order", "--reverse", "--max-count=200"];
    const output = askGit(this.#path, "rev-list", ...flags, ...this.#heads, "--", `:(literal)${name}`);
    return output?.toString().split("\n").filter(Boolean) ?? [];
  }
}
