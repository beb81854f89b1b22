import { realpathSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fingerprint } from "@cc/base";
import { readText, replaceFile, statOf } from "@cc/base/files";
import { findGit } from "./git-folder.js";

/**
 * The folder under `home` that holds one project's database and hook state.
 * A repository's first id is that of its path, so a later `git init` or a read-only git folder loses nothing.
 */
export function projectFolder(root: string, home: string, readOnly: boolean): string {
  const folderOf = (id: string) => join(home, "projects", id);
  const git = findGit(root);
  if (!git) return folderOf(idOfPath(root));

  const file = join(git.common, "ccx-id");
  const known = readId(file);
  if (known) return folderOf(known);

  const byPath = idOfPath(basename(git.common) === ".git" ? dirname(git.common) : git.common);
  // Another repository that stood at this path, and has moved, may own that id.
  const owner = (id: string) => join(folderOf(id), "repository");
  const id = statOf(owner(byPath)) ? `${byPath}-${Date.now().toString(36)}` : byPath;
  if (readOnly) return folderOf(id);
  try {
    writeFileSync(file, `${id}\n`, { flag: "wx" });
    replaceFile(owner(id), `${git.common}\n`, 0o600);
  } catch {
    // Another process was first, or a sandbox protects the folder.
  }
  return folderOf(readId(file) ?? byPath);
}

function readId(file: string): string | undefined {
  return /^[\w-]{1,100}$/.exec(readText(file)?.trim() ?? "")?.[0];
}

function idOfPath(path: string): string {
  const real = realpathSync.native(path);
  const name = basename(real).replace(/\W+/g, "-").slice(0, 32);
  return `${/^\w/.test(name) ? name : "project"}-${fingerprint(real)}`;
}
