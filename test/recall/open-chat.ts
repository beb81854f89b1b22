import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type ContextOptions, type Message, openContext, type Session } from "@cc/core";
import { observeMany } from "@cc/core/internal";
import { onTestFinished } from "vitest";

/** Messages by the user and the assistant in turn. */
export const dialogue = (...texts: string[]): Message[] =>
  texts.map((text, at) => ({ role: at % 2 === 0 ? "user" : "assistant", text }));

/** Turns that match no query, to keep others apart. */
export const filler = (count: number): Message[] =>
  Array.from({ length: count }, () => ({ role: "assistant", text: "Lorem ipsum." }));

/** Ann's session "chat" in a new project, closed when the test ends. */
export async function openChat(messages: Message[] = [], options: ContextOptions = {}) {
  const root = mkdtempSync(join(tmpdir(), "cc-recall-"));
  const cc = await openContext({ root, ...options });
  onTestFinished(async () => {
    await cc.close();
    rmSync(root, { recursive: true, force: true });
  });
  const chat = cc.session("chat", { user: "ann" });
  if (messages.length > 0) await observeMany(chat, messages);
  return { cc, chat };
}

export async function textsOf(session: Session, ...search: Parameters<Session["recall"]>): Promise<string[]> {
  return (await session.recall(...search)).map(({ text }) => text);
}
