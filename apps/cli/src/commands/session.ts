import { realpathSync, rmSync, writeFileSync } from "node:fs";
import { messageOf } from "@cc/base";
import { renameFile, statOf } from "@cc/base/files";
import { CcError, openContext } from "@cc/core";
import type { SessionReply } from "@cc/core/operations";
import { defineCommand, type Group } from "../frame/command.js";
import { integer, text, toggle } from "../frame/flags.js";
import type { Invocation } from "../frame/invocation.js";
import { usageError } from "../frame/usage-error.js";
import { chooseSession, sessionFlag } from "../input/choose-session.js";
import { ago, count } from "../terminal/phrases.js";
import { toJson } from "../terminal/sanitize.js";
import { styled } from "../terminal/table.js";
import { continueCommand } from "./session-continue.js";
import { importCommand } from "./session-import.js";

const list = defineCommand({
  about: "List your sessions, the latest active first.",
  flags: { all: toggle("Also list those that have ended."), limit: integer("The most to list. Default: 100.", 1) },
  examples: ["ccx session list"],
  async run(call, _, { all, limit }) {
    type Reply = { total: number; sessions: SessionReply[] };
    const { total, sessions } = await call.operation<Reply>("find_sessions", { ended: all, limit });
    if (total > sessions.length) call.say(`Listing ${sessions.length} of ${total}. --limit lists more.`);
    return call.orAdvise(sessions, `No sessions.${all ? "" : " --all lists those that have ended."}`);
  },
  show: (sessions, screen) =>
    screen.table(
      sessions.map(({ id, turns, updated_at, ended, goal }) => [
        styled("cyan", id),
        String(turns),
        ago(updated_at),
        styled("dim", ended ? "ended" : ""),
        goal ?? "",
      ]),
      { header: ["SESSION", "TURNS", "ACTIVE", "", "GOAL"], clip: true },
    ),
});

const exportCommand = defineCommand({
  about: "Write a session as JSON, with every turn and each rule's history.",
  args: ["[ID]"],
  flags: {
    session: sessionFlag,
    all: toggle("Write all your sessions, personal and global rules, and the leases, to move to another database."),
    global: toggle("Write only your global rules, to move them to another machine."),
    "all-users": toggle("The same for every user in the namespace, as when a team's server moves."),
    output: text("FILE", "Write to this file, which only you can read, in place of stdout."),
  },
  examples: ["ccx session export checkout > checkout.json", "ccx session export --all --output project.json"],
  async run(call, [typed], { session, all, global, "all-users": allUsers, output }) {
    const id = oneId(typed, session);
    if ((all || allUsers || global) && id !== undefined)
      throw usageError("Give a session, or --all or --global, not both.");
    const data =
      all || allUsers
        ? await (await call.open()).export(allUsers ? {} : { user: call.user })
        : global
          ? await exportGlobal(call)
          : await (await chooseSession(call, id)).export();
    return output === undefined ? data : save(call, output, data);
  },
});

async function exportGlobal({ settings, user }: Invocation) {
  const cc = await openContext({ global: settings.options.global });
  return cc.export({ user }).finally(() => cc.close());
}

function save(call: Invocation, file: string, data: unknown): { file: string } | undefined {
  try {
    writeWhole(call.path(file), `${toJson(data)}\n`);
  } catch (cause) {
    throw new CcError("WRITE_FAILED", `Cannot write ${file}: ${messageOf(cause)}. It is left as it was.`, { cause });
  }
  if (call.json) return { file: call.path(file) };
  call.say(`Wrote ${file}.`);
  return undefined;
}

/** An older backup gives way only to a whole, private file that is on the disk. */
function writeWhole(named: string, text: string): void {
  const old = statOf(named);
  if (old && !old.isFile()) {
    writeFileSync(named, text);
    return;
  }
  const path = old ? realpathSync(named) : named;
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { mode: 0o600, flag: "wx", flush: true });
    renameFile(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

const end = defineCommand({
  about: "Take a session off the list. Nothing is erased.",
  args: ["[ID]"],
  flags: { session: sessionFlag },
  examples: ["ccx session end checkout"],
  async run(call, [typed], flags) {
    const session = await chooseSession(call, oneId(typed, flags.session));
    await call.operation("end_session", { session_id: session.id });
    return { id: session.id, ...(await session.info()) };
  },
  show: ({ id, turns = 0 }) => `Ended session ${id}, and kept its ${count(turns, "turn")}.`,
});

function oneId(typed: string | undefined, flag: string | undefined): string | undefined {
  if (typed !== undefined && flag !== undefined && typed !== flag) throw usageError("Give ID or --session, not both.");
  return typed ?? flag;
}

export const command: Group = {
  about: "A session is one conversation: its turns, its goal and its rules.",
  commands: { list, continue: continueCommand, export: exportCommand, import: importCommand, end },
};
