import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { codeOf } from "@cc/base";
import { renameFile } from "@cc/base/files";
import type { Message } from "../types.js";
import { checkName, checkObject, optional } from "../validate.js";
import { clipMessage } from "./message-limit.js";
import { cleanText } from "./redact.js";

export interface QueuedMessage {
  session: string;
  user?: string;
  message: Message;
}

let queued = 0;

/** Keeps a message, redacted, in a file of its own until the database takes it. */
export function queueMessage(folder: string, { session, user, message }: QueuedMessage): void {
  const name = `${Date.now()}-${String(queued++).padStart(6, "0")}-${process.pid}`;
  const text = clipMessage(cleanText(message.text));
  // With an id, it is stored once even if two processes take it.
  const item = {
    session,
    user,
    message: { ...message, text, id: message.id ?? `queued-${name}`, at: message.at ?? new Date() },
  };
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const draft = join(folder, `${name}.tmp`);
  try {
    writeFileSync(draft, JSON.stringify(item), { mode: 0o600 });
    renameFile(draft, join(folder, `${name}.json`));
  } finally {
    rmSync(draft, { force: true });
  }
}

function readQueued(file: string): QueuedMessage {
  const { session, user, message }: QueuedMessage = checkObject(
    "A queued prompt",
    JSON.parse(readFileSync(file, "utf8")),
  );
  return { session: checkName("session", session), user: optional(user, () => checkName("user", user)), message };
}

/** Hands each queued message to `store`, oldest first, and removes it once that has succeeded. */
export async function takeQueued(
  folder: string | undefined,
  store: (item: QueuedMessage) => Promise<void>,
): Promise<number> {
  if (folder === undefined || !existsSync(folder)) return 0;
  let taken = 0;
  for (const name of readdirSync(folder).sort()) {
    if (!name.endsWith(".json")) continue;
    try {
      await store(readQueued(join(folder, name)));
      taken++;
    } catch (error) {
      // Another process took it, or it holds no message and would block the queue for ever.
      const useless = error instanceof SyntaxError || ["ENOENT", "INVALID_INPUT"].includes(codeOf(error) ?? "");
      if (!useless) throw error;
    }
    rmSync(join(folder, name), { force: true });
  }
  return taken;
}
