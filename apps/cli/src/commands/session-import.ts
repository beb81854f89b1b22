import { readdirSync, statSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { codeOf, messageOf } from "@cc/base";
import { readPart } from "@cc/base/files";
import { CcError, type Context, openContext } from "@cc/core";
import { addToCorpus } from "@cc/core/internal";
import { defineCommand } from "../frame/command.js";
import { text, toggle } from "../frame/flags.js";
import type { Invocation } from "../frame/invocation.js";
import { usageError } from "../frame/usage-error.js";
import { DEFAULT_SESSION } from "../input/choose-session.js";
import { readJson, STDIN } from "../input/read-input.js";
import { count } from "../terminal/phrases.js";

const CORPUS_FILE = "keyword_corpus.json";

interface Imported {
  sessions: number;
  turns: number;
  global?: number;
  ids?: string[];
  kept?: string[];
}

interface SessionFile {
  file: string;
  id: string;
  data: unknown;
}

export const importCommand = defineCommand({
  about:
    "Read an export, ours or CC-MCP's, CC-MCP's persistence folder, or another checkout's database.\n" +
    "It replaces the sessions of the same ids, if all of it is valid. One that has moved on is kept as an ended one.\n" +
    "PATH may be - for stdin.",
  args: ["PATH"],
  flags: {
    session: text("ID", "The session to replace. Default: the id in the export, else the file's name."),
    "all-users": toggle("Keep the users of an --all-users export. Otherwise all of it becomes yours."),
  },
  examples: ["ccx session import checkout.json", "ccx session import ../cc-mcp/persistence"],
  async run(call, [path], { session, "all-users": allUsers }): Promise<Imported> {
    if (/\.jsonl$/i.test(path)) throw usageError(`A transcript is no export. Use: ccx observe --file ${path}`);
    const isFolder = path !== STDIN && statSync(call.path(path), { throwIfNoEntry: false })?.isDirectory();
    const data = isFolder ? undefined : await readExport(call, path);
    if (!isFolder && field(data, "format") !== "cc-context") {
      return importSessions(await call.open(), call.user, [{ file: path, id: session ?? idOf(path, data), data }]);
    }
    if (session !== undefined) throw usageError(`--session is for one session, and ${path} may hold many.`);
    if (isFolder) return importFolder(call, path);
    if (!allUsers && Number(field(field(data, "users"), "length")) > 1) {
      throw usageError(`${path} holds several users. Import it with --all-users.`);
    }
    return (await call.open()).import(data, allUsers ? {} : { user: call.user });
  },
  show: ({ sessions, turns, global, ids, kept = [] }) => [
    `Imported ${count(turns, "turn")} into ${ids?.length === 1 ? `session ${ids[0]}` : count(sessions, "session")}.`,
    ...(global ? [`Imported ${count(global, "global rule")}.`] : []),
    ...kept.map((id) => `What a session held beyond the export is kept as the ended session ${id}.`),
  ],
});

async function readExport(call: Invocation, path: string): Promise<unknown> {
  const database = call.path(path);
  const isDatabase = path !== STDIN && readPart(database, 0, 15) === "SQLite format 3";
  if (!isDatabase) return readJson(call, path, "export");
  const source = await openContext({ database });
  return source.export().finally(() => source.close());
}

async function importFolder(call: Invocation, folder: string) {
  const names = readdirSync(call.path(folder)).filter((name) => /^[^.].*\.json$/i.test(name));
  const files: SessionFile[] = [];
  for (const name of names.filter((name) => name !== CORPUS_FILE).sort()) {
    const file = join(folder, name);
    files.push({ file, id: basename(name, extname(name)), data: await readJson(call, file, "export") });
  }
  if (files.length === 0) {
    throw new CcError("IMPORT_FAILED", `${folder} holds no session files. Name CC-MCP's persistence folder.`);
  }
  const documents = names.includes(CORPUS_FILE) ? await readCorpus(call, join(folder, CORPUS_FILE)) : [];

  // Each session is its own transaction, so a rehearsal finds a bad file before the first is written.
  const rehearsal = await openContext({ root: call.settings.options.root });
  await importSessions(rehearsal, call.user, files).finally(() => rehearsal.close());

  const cc = await call.open();
  const imported = await importSessions(cc, call.user, files);
  await addToCorpus(cc, call.user, documents);
  return imported;
}

async function importSessions(cc: Context, user: string, files: SessionFile[]) {
  let turns = 0;
  const kept: string[] = [];
  for (const { file, id, data } of files) {
    try {
      const imported = await cc.session(id, { user }).import(data);
      turns += imported.turns;
      if (imported.kept) kept.push(imported.kept);
    } catch (cause) {
      throw new CcError(codeOf(cause) ?? "IMPORT_FAILED", `Cannot import ${file}: ${messageOf(cause)}`, { cause });
    }
  }
  return { sessions: files.length, turns, ids: files.map(({ id }) => id), ...(kept.length > 0 && { kept }) };
}

async function readCorpus(call: Invocation, file: string): Promise<string[]> {
  const documents = field(await readJson(call, file, "export"), "document_corpus");
  if (Array.isArray(documents) && documents.every((document) => typeof document === "string")) return documents;
  throw new CcError("IMPORT_FAILED", `${file} has no list of texts under document_corpus. Repair or remove the file.`);
}

function idOf(file: string, data: unknown): string {
  const named = field(data, "id") ?? field(field(data, "metadata"), "session_id");
  if (typeof named === "string" && named) return named;
  return file === STDIN ? DEFAULT_SESSION : basename(file, extname(file));
}

function field(value: unknown, name: string): unknown {
  return typeof value === "object" && value !== null ? Reflect.get(value, name) : undefined;
}
