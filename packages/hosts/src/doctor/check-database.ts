import { accessSync, chmodSync, constants, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { listFolder, statOf } from "@cc/base/files";
import { type Context, openContext } from "@cc/core";
import { drainQueue, loadRescue } from "@cc/core/internal";
import { findUp } from "@cc/settings";
import { count } from "../count.js";
import type { Site } from "../setup/site.js";
import { checkSecrets } from "./check-secrets.js";
import { type Finding, fail, ok, warn } from "./finding.js";

export async function* checkDatabase({ settings, platform }: Site): AsyncGenerator<Finding> {
  const { options, user, state } = settings;
  const isFile = !/^(?::memory:$|postgres)/i.test(options.database);
  if (options.database === ":memory:") {
    yield fail("The database is :memory:, so each hook call forgets everything.", "Unset CCX_DATABASE_URL.");
    return;
  }
  for (const path of isFile ? [state, options.database] : [state]) {
    if (canWrite(path)) continue;
    yield fail(`${path} cannot be written.`, "Check its permissions, or set CCX_HOME to a folder of your own.");
    return;
  }

  // Global rules have the namespace without a name.
  if (isFile && options.global && statOf(options.global)) yield* checkFile(options.global, user, "");
  const file = isFile ? statOf(options.database) : undefined;
  const waiting = listFolder(options.queue).length;
  if (isFile && !file && waiting === 0) {
    yield ok(`Nothing is stored yet. The first prompt creates ${options.database}.`);
    return;
  }
  if (file) yield* checkFile(options.database, user, options.namespace);
  const cc = await openContext({ ...options, global: undefined, busyTimeoutMs: 3000 });
  try {
    const sessions = await cc.sessions({ user, ended: true });
    // SQLite's own check does not look inside rows, so this reads what the next hook would.
    if (sessions[0]) await cc.session(sessions[0].id, { user }).brief();
    yield ok(`${shownAddress(options.database)} holds ${count(sessions.length, "conversation")} of ${user}.`);
    if (file && platform !== "win32" && file.mode & 0o077) {
      yield warn("Other accounts can read the database.", "Run ccx doctor --fix.", () => {
        chmodSync(options.database, 0o600);
        return "Only your account can read the database now.";
      });
    }
    yield* checkSecrets(cc, isFile);
    if (waiting > 0) yield queueFinding(cc, waiting);
  } finally {
    await cc.close();
  }
}

async function* checkFile(path: string, user: string, namespace: string | undefined): AsyncGenerator<Finding> {
  for (const name of listFolder(dirname(path))) {
    if (!name.startsWith(`${basename(path)}.damaged-`) || !/\d$/.test(name)) continue;
    yield warn(`${join(dirname(path), name)} is left from a rescue, and forget does not reach it.`, "Delete it.");
  }
  const { isDamaged, rescue } = await loadRescue();
  if (!isDamaged(path)) return;
  yield fail(`${path} is damaged.`, "Run ccx doctor --fix to rescue what can be read.", async () => {
    const { turns, rules, kept } = await rescue(realpathSync(path), user, namespace);
    return `Rescued ${count(turns, "turn")} and ${count(rules, "rule")}. The damaged file is now ${kept}.`;
  });
}

function queueFinding(cc: Context, waiting: number): Finding {
  const messages = count(waiting, "queued message");
  return warn(
    `A hook could not store ${messages}.`,
    "The next prompt will, and so does ccx doctor --fix.",
    async () => {
      await drainQueue(cc);
      return `Stored ${messages}.`;
    },
  );
}

/** For a path that does not exist yet, whether it can be made. */
function canWrite(path: string): boolean {
  const existing = findUp(path, (folder) => statOf(folder) !== undefined) ?? path;
  try {
    accessSync(existing, constants.W_OK);
    return existing === path || statOf(existing)?.isDirectory() === true;
  } catch {
    return false;
  }
}

/** Without a URL's password and options. */
export function shownAddress(database: string): string {
  if (!/^postgres/i.test(database)) return database;
  if (!URL.canParse(database)) return "PostgreSQL";
  const { protocol, host, pathname } = new URL(database);
  return `${protocol}//${host}${pathname}`;
}
