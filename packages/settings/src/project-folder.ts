import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fingerprint } from "@cc/base";
import { listFolder, readText, replaceFile, statOf } from "@cc/base/files";
import { findGit, originOf } from "./git-folder.js";

/** The folder that marks the root of a project without git. */
export const MARK = ".ccx";
const ID_FILE = "ccx-id";

/** A project's folder under CC's home, which holds its database and hook state. */
export interface ProjectFolder {
  state: string;
  /** The git folder or mark that holds the project's id, and moves with the project. */
  anchor?: string;
}

/**
 * The id in the anchor names the folder, and the folder records the anchor. So a moved project is told from a copy,
 * whose original is still in its place. A first id is that of the path: marking a folder later loses nothing.
 */
export function projectFolder(root: string, home: string, readOnly: boolean): ProjectFolder {
  const folderOf = (id: string) => join(home, "projects", id);
  const mark = statOf(join(root, MARK))?.isDirectory() ? join(root, MARK) : undefined;
  const anchor = findGit(root)?.common ?? mark;

  function freeId(path: string): string {
    const first = idOfPath(path);
    let id = first;
    for (let next = 2; readOwner(folderOf(id)); next++) id = `${first}-${next}`;
    return id;
  }
  if (!anchor) return { state: folderOf(freeId(root)) };

  const stored = readId(anchor);
  const known = stored ?? (mark && readId(mark));
  const owner = known && readOwner(folderOf(known));
  if (stored && owner && owner.anchor === anchor) return { state: folderOf(stored), anchor };

  const isCopy = owner && readId(owner.anchor) === known && ![anchor, mark].some((own) => isSame(own, owner.anchor));
  const id = known && !isCopy ? known : freeId(placeOf(anchor));
  if (readOnly) return { state: folderOf(id), anchor };
  try {
    // Another process may have been first.
    if (readId(anchor) !== stored) return projectFolder(root, home, readOnly);
    if (stored === undefined && !statOf(join(anchor, ID_FILE))) {
      writeFileSync(join(anchor, ID_FILE), `${id}\n`, { flag: "wx" });
    } else if (id !== stored) replaceFile(join(anchor, ID_FILE), `${id}\n`);
    writeOwner(folderOf(id), anchor, id === known && owner ? owner.predatesNamespaces : false);
  } catch {
    // A sandbox protects the folder. The same id comes out next time.
    if (readId(anchor) !== stored) return { state: folderOf(readId(anchor) ?? id), anchor };
  }
  return { state: folderOf(id), anchor };
}

/** Marks the root of a project without git, so that its store follows it. */
export function markRoot(root: string, home: string): void {
  mkdirSync(join(root, MARK), { recursive: true });
  writeFileSync(join(root, MARK, ".gitignore"), "*\n");
  projectFolder(root, home, false);
}

/** Databases of other checkouts of this project, present or gone. */
export function earlierStores({ state, anchor }: ProjectFolder): string[] {
  if (!anchor) return [];
  const origin = originOf(anchor);
  return siblingsOf(state).flatMap((folder) => {
    const owner = readOwner(folder);
    if (!owner || !statOf(join(folder, "context.db"))) return [];
    const isThere = readId(owner.anchor) === basename(folder);
    const theirs = isThere ? originOf(owner.anchor) : owner.origin;
    const related =
      (origin !== undefined && (origin === theirs || origin === owner.anchor)) ||
      (!isThere && theirs === undefined && basename(placeOf(owner.anchor)) === basename(placeOf(anchor)));
    return related ? join(folder, "context.db") : [];
  });
}

/** The database of each other project on this machine, with its folder if that is known. */
export function otherProjects(state: string): { database: string; root: string }[] {
  return siblingsOf(state).flatMap((folder) => {
    const [database, anchor] = [join(folder, "context.db"), readOwner(folder)?.anchor];
    return statOf(database) ? { database, root: anchor ? placeOf(anchor) : folder } : [];
  });
}

/**
 * Whether what a shared database holds from before projects had namespaces is this project's: yes if it used one
 * then, no if only another project here did, and otherwise unknown.
 */
export function ownsEarlierData(state: string): boolean | undefined {
  const usedShared = (folder: string) =>
    readOwner(folder)?.predatesNamespaces === true && !statOf(join(folder, "context.db"));
  if (usedShared(state)) return true;
  return siblingsOf(state).some(usedShared) ? false : undefined;
}

const siblingsOf = (state: string) =>
  listFolder(dirname(state)).flatMap((name) => (name === basename(state) ? [] : join(dirname(state), name)));

/** The file `repository`: the anchor, then its origin. Release 0.1 wrote the first line only. */
function readOwner(state: string) {
  const [anchor, origin, kind] = readText(join(state, "repository"))?.split("\n") ?? [];
  return anchor ? { anchor, origin: origin || undefined, predatesNamespaces: kind !== "namespaced" } : undefined;
}

function writeOwner(state: string, anchor: string, predatesNamespaces: boolean): void {
  const lines = [anchor, originOf(anchor) ?? "", predatesNamespaces ? "" : "namespaced"];
  replaceFile(join(state, "repository"), `${lines.join("\n")}\n`, 0o600);
}

function readId(anchor: string): string | undefined {
  return /^[\w-]{1,100}$/.exec(readText(join(anchor, ID_FILE))?.trim() ?? "")?.[0];
}

const placeOf = (anchor: string) => ([".git", MARK].includes(basename(anchor)) ? dirname(anchor) : anchor);

/** Links and mounts give one folder several paths. */
function isSame(a: string | undefined, b: string): boolean {
  const [first, second] = [a === undefined ? undefined : statOf(a), statOf(b)];
  return first !== undefined && first.dev === second?.dev && first.ino === second.ino;
}

/** A stored format: it is all that leads from a folder with no anchor to its data, so it can never change. */
function idOfPath(path: string): string {
  const real = realpathSync.native(path);
  const name = basename(real).replace(/\W+/g, "-").slice(0, 32);
  return `${/^\w/.test(name) ? name : "project"}-${fingerprint(real)}`;
}
