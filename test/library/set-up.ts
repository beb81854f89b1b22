import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Context, type ContextOptions, type Observation, openContext, type Session } from "@cc/core";
import { onTestFinished } from "vitest";

/** A folder that goes when the test ends. */
export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "cc-library-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A context on an empty project, closed when the test ends. */
export async function open(options: ContextOptions = {}): Promise<Context> {
  const cc = await openContext({ root: options.root ?? tempFolder(), ...options });
  onTestFinished(() => cc.close());
  return cc;
}

/** Observes the user's messages, and returns what the last one did. */
export async function say(session: Session, ...texts: [string, ...string[]]): Promise<Observation> {
  const [first, ...rest] = texts;
  let last = await session.observe({ role: "user", text: first });
  for (const text of rest) last = await session.observe({ role: "user", text });
  return last;
}

/** A session in which the user has said these things. */
export async function sessionAfter(...texts: [string, ...string[]]): Promise<Session> {
  const session = (await open()).session("chat", { user: "u1" });
  await say(session, ...texts);
  return session;
}

export const ruleTexts = async (session: Session) => (await session.rules()).map(({ text }) => text);
export const briefText = async (session: Session) => (await session.brief()).text;

export async function ruleId(session: Session, words: string): Promise<string> {
  const rule = (await session.rules({ all: true })).find(({ text }) => text.includes(words));
  if (!rule) throw new Error(`No rule holds "${words}".`);
  return rule.id;
}
