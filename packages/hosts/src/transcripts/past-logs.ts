import { basename, dirname, extname, isAbsolute, join, relative } from "node:path";
import { Readable } from "node:stream";
import { CcError, fingerprint } from "@cc/base";
import { readPart, readText, statOf } from "@cc/base/files";
import { findGit, pathBase, type World } from "@cc/settings";
import { pathsIn } from "../hosts/common.js";
import type { Host } from "../hosts/host.js";
import { HOSTS } from "../hosts/index.js";
import { objectOf, parseJson } from "../json.js";
import type { TranscriptSource } from "./as-file.js";

/** A log names its folder in its first lines, though one of them may be long. */
const HEAD_SIZES = [64_000, 4_000_000];

export interface PastLog {
  /** Not known of a file that was named. */
  host?: Host["name"];
  /** The host's id of the conversation, under which the hooks record it. */
  session: string;
  modifiedAt: Date;
  /** For `importTranscript`. */
  open(): TranscriptSource;
}

/** The conversations that any host has had in a project, its folders and its other worktrees, oldest first. */
export async function pastLogs(root: string, world: World): Promise<PastLog[]> {
  const git = findGit(root);
  const others = git
    ? pathsIn(join(git.common, "worktrees"), /./, /^gitdir$/).map((file) => readText(file)?.trim())
    : [];
  const tops = git
    ? [git.common, ...others].flatMap((path) => (path && basename(path) === ".git" ? dirname(path) : []))
    : [];
  const roots = [...new Set([root, ...tops.map((top) => join(top, relative(git?.top ?? root, root)))])];
  // A repository inside the project is another project.
  const isOurs = (cwd: string) => roots.some((top) => isInside(cwd, top)) && findGit(cwd)?.common === git?.common;

  const logs: PastLog[] = [];
  for (const host of HOSTS) {
    const { folder } = host.userFiles({ ...pathBase(world), env: world.env });
    if (host.name === "opencode") logs.push(...(await inDatabase(join(folder, "opencode.db"), isOurs)));
    for (const found of host.log?.find?.(folder, roots) ?? []) {
      const { path } = found;
      if (found.cwd && !isOurs(found.cwd)) continue;
      const { cwd, session = basename(path, extname(path)) } = originOf(host, found);
      const modifiedAt = statOf(path)?.mtime;
      if (cwd && modifiedAt && isOurs(cwd)) logs.push({ host: host.name, session, modifiedAt, open: () => path });
    }
  }
  return logs.sort((a, b) => a.modifiedAt.getTime() - b.modifiedAt.getTime());
}

/** A log that the user names. One that has no id of its host's gets one from its place. */
export function logInFile(path: string): PastLog {
  const stats = statOf(path);
  if (!stats?.isFile())
    throw new CcError("FILE_NOT_FOUND", `There is no file ${path}. Name a host's log or a transcript.`);
  const first = objectOf(parseJson(readPart(path, 0, HEAD_SIZES[1] ?? 0).split("\n", 1)[0] ?? ""));
  const name = basename(path, extname(path));
  const session =
    HOSTS.map(({ log }) => log?.originOf?.(first).session).find(Boolean) ??
    [name === "events" ? basename(dirname(path)) : name].find((it) =>
      /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/.test(it),
    ) ??
    `${name.slice(0, 60)}-${fingerprint(path).slice(0, 6)}`;
  return { session, modifiedAt: stats.mtime, open: () => path };
}

function isInside(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return !/^\.\.(?:$|[\\/])/.test(way) && !isAbsolute(way);
}

function originOf({ log }: Host, { path, cwd, session }: { path: string; cwd?: string; session?: string }) {
  for (const size of HEAD_SIZES) {
    for (const line of readPart(path, 0, size).split("\n")) {
      const named = log?.originOf?.(objectOf(parseJson(line)));
      [cwd, session] = [cwd ?? named?.cwd, session ?? named?.session];
      if (cwd && session) return { cwd, session };
    }
  }
  return { cwd, session };
}

/** OpenCode keeps all conversations in one SQLite file. Each is given in the shape of `opencode export`. */
async function inDatabase(file: string, isOurs: (cwd: string) => boolean): Promise<PastLog[]> {
  if (!statOf(file)) return [];
  const { DatabaseSync } = await import("@photostructure/sqlite");
  const query = (sql: string, ...values: string[]) => {
    const database = new DatabaseSync(file, { readOnly: true });
    try {
      return database
        .prepare(sql)
        .all(...values)
        .map(objectOf);
    } finally {
      database.close();
    }
  };
  const messages = `SELECT json_object('info', json_set(m.data, '$.id', m.id), 'parts',
      (SELECT json_group_array(json(data) ORDER BY id) FROM part WHERE message_id = m.id)) AS line
    FROM message m WHERE session_id = ? ORDER BY time_created, id`;
  return query("SELECT id, directory, time_updated FROM session WHERE parent_id IS NULL")
    .filter(({ directory }) => isOurs(String(directory)))
    .map(({ id, time_updated }) => ({
      host: "opencode",
      session: String(id),
      modifiedAt: new Date(Number(time_updated)),
      open: () => Readable.from(query(messages, String(id)).map(({ line }) => Buffer.from(`${line}\n`))),
    }));
}
