import { CcError, openContext, type Session } from "@cc/core";
import { clipMessage } from "@cc/core/internal";
import { expect, it } from "vitest";
import { open, say, sessionAfter } from "./set-up.js";

const wrong = <T>(value: unknown) => value as T;

it.each<[string, string, RegExp, (session: Session) => Promise<unknown>]>([
  ["empty text", "INVALID_INPUT", /not empty/, (it) => it.observe({ role: "user", text: " \n" })],
  ["a number as text", "INVALID_INPUT", /it is 7/, (it) => it.observe({ role: "user", text: wrong<string>(7) })],
  ["no message", "INVALID_INPUT", /an object/, (it) => it.observe(wrong<never>(null))],
  ["an unknown role", "INVALID_INPUT", /one of user/, (it) => it.observe({ role: wrong<never>("bot"), text: "hi" })],
  ["a bad time", "INVALID_INPUT", /ISO 8601/, (it) => it.observe({ role: "user", text: "hi", at: "soon" })],
  [
    "an oversized message",
    "MESSAGE_TOO_LARGE",
    /1 MiB/,
    (it) => it.observe({ role: "user", text: "語".repeat(400_000) }),
  ],
  ["a bad budget", "INVALID_INPUT", /budget/, (it) => it.brief({ budget: -1 })],
  ["a bad turn", "INVALID_INPUT", /turn/, (it) => it.rewind(Number.NaN)],
  ["an unknown id", "RULE_NOT_FOUND", /r000/, (it) => it.remember({ action: "withdraw", id: "r000" })],
  ["an unknown action", "INVALID_INPUT", /one of add/, (it) => it.remember({ action: wrong("drop") })],
  ["broken JSON", "INVALID_JSON", /not JSON/, (it) => it.import("{")],
  ["a foreign export", "IMPORT_FAILED", /no export/, (it) => it.import({ hello: 1 })],
  ["a newer export", "IMPORT_FAILED", /Upgrade/, async (it) => it.import({ ...(await it.export()), version: 3 })],
  ["a torn export", "IMPORT_FAILED", /not there/, async (it) => it.import({ ...(await it.export()), turns: [] })],
])("refuses %s, and changes nothing", async (_, code, message, attempt) => {
  const session = await sessionAfter("Never touch the legacy folder.");
  const before = await session.export();
  const error = await attempt(session).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(CcError);
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
  expect(await session.export()).toEqual(before);
});

it("refuses bad options and a forget that names nothing", async () => {
  await expect(openContext({ database: "mysql://db" })).rejects.toMatchObject({ code: "INVALID_INPUT" });
  await expect(openContext({ retainDays: 0 })).rejects.toMatchObject({ code: "INVALID_INPUT" });
  await expect((await open()).forget({})).rejects.toMatchObject({ code: "INVALID_INPUT" });
});

it("takes a message with a known id as a retry", async () => {
  const session = await sessionAfter("hello");
  const message = { role: "user", text: "Never touch the legacy folder.", id: "m1" } as const;
  await session.observe(message);
  expect(await session.observe(message)).toMatchObject({ turn: 1, duplicate: true, changes: [] });
});

it("keeps the text after a NUL, and the message when the caller's classifier throws", async () => {
  const session = (await open({ classifier: { classify: () => Promise.reject(new Error("down")) } })).session("s");
  expect(await say(session, "a\0b\ud800\nNever touch the legacy folder.")).toMatchObject({
    fallback: "down",
    changes: [{ action: "added" }],
  });
});

it("clips an oversized message to its head and tail, and says so", () => {
  const clipped = clipMessage(`start ${"語 ".repeat(400_000)}end`);
  expect(Buffer.byteLength(clipped)).toBeLessThan(2 ** 20);
  expect(clipped).toMatch(/^start [^\ufffd]*bytes left out[^\ufffd]*end$/);
});

// A pattern with quadratic time would need hours for these, far beyond the test's time limit.
it.each([
  "a",
  "a ",
  "1,",
  "'",
  "-",
  "sk-",
  "password ",
  "://a:",
  "eyJaaaaaaaaa.",
  "never use x, ",
  "语",
  "-----BEGIN PRIVATE KEY-",
  "\n",
])("gets through 1 MiB of %j", async (piece) => {
  const session = await sessionAfter("Keep functions under 40 lines.");
  const text = `x${piece.repeat(Math.floor((2 ** 20 - 1) / Buffer.byteLength(piece)))}`;
  expect(await say(session, text)).toMatchObject({ turn: 1 });
  expect((await session.brief({ budget: 200, query: text })).tokens).toBeLessThanOrEqual(200);
  expect(await session.check({ command: text })).toEqual([]);
});
