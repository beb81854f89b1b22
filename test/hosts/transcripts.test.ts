import { Readable } from "node:stream";
import { type Message, openContext } from "@cc/core";
import { importTranscript, readTranscript, type TranscriptSource } from "@cc/hosts/transcripts";
import { describe, expect, it } from "vitest";
import { createSandbox } from "./sandbox.js";

const lines = (...records: object[]) => records.map((record) => `${JSON.stringify(record)}\n`).join("");
const fileOf = (content: string | Uint8Array) => createSandbox({ git: false }).write("chat.jsonl", content);
const newSession = async () => (await openContext()).session("s");

async function read(source: TranscriptSource): Promise<string[]> {
  const messages: Message[] = [];
  for await (const message of readTranscript(source)) messages.push(message);
  return messages.map(({ role, text }) => `${role}: ${text}`);
}

const CHAT = [
  { role: "user", content: 'Use "tabs" {always} ]\\ 認証' },
  { role: "assistant", content: "OK" },
];
const SAID = CHAT.map(({ role, content }) => `${role}: ${content}`);

describe("a plain transcript", () => {
  it.each<[string, string | Uint8Array]>([
    ["JSON Lines", lines(...CHAT)],
    ["a BOM, CRLF and blank lines", `\uFEFF\r\n${lines(...CHAT).replaceAll("\n", "\r\n\r\n")}`],
    ["UTF-16", Buffer.from(`\uFEFF${lines(...CHAT)}`, "utf16le")],
    ["an array", JSON.stringify(CHAT)],
    ["an indented array", JSON.stringify(CHAT, null, 2)],
    ["indented objects", CHAT.map((message) => JSON.stringify(message, null, 2)).join("\n")],
    ["a request body", JSON.stringify({ model: "m", messages: CHAT }, null, 2)],
    ["other names", lines({ Role: "Human", Text: CHAT[0]?.content }, { role: "model", parts: [{ text: "OK" }] })],
    [
      "blocks and tool calls",
      lines(
        { role: "user", content: [{ type: "text", text: CHAT[0]?.content }, { type: "image" }] },
        { role: "assistant", content: null, tool_calls: [] },
        { role: "user", content: [{ type: "tool_result", content: "Never mind" }] },
        {
          role: "assistant",
          content: [
            { type: "reasoning", text: "Hm" },
            { type: "text", text: "OK" },
          ],
        },
      ),
    ],
  ])("reads as %s", async (_, content) => {
    expect(await read(fileOf(content))).toEqual(SAID);
  });

  it("reads from a pipe, and across the edges of its chunks", async () => {
    const many = Array.from({ length: 3000 }, () => CHAT).flat();
    for (const text of [lines(...many), JSON.stringify(many)]) {
      expect(await read(Readable.from([Buffer.from(text)]))).toEqual(many.map((_, index) => SAID[index % 2]));
    }
  });

  it.each<[string | Uint8Array, RegExp]>([
    [`${lines(...CHAT)}{"role": "user"`, /chat\.jsonl: line 3 is not valid JSON/],
    [`oops\n${lines(...CHAT)}`, /line 1 is not valid JSON/],
    [lines(...CHAT, { role: "wizard", content: "x" }), /line 3 has the role "wizard"/],
    [lines(...CHAT, { role: "user", content: 5 }), /line 3 has no text/],
    [lines(...CHAT, { role: "user", content: { a: 1 } }), /line 3 has no text/],
    [JSON.stringify(CHAT).slice(0, -1), /cut off/],
    ['{"name": "shop"}', /line 1 is not a message/],
    ["", /holds no messages/],
    [Buffer.from('{"role":"user","content":"caf\xe9 au lait"}', "latin1"), /not UTF-8/],
  ])("is refused whole when it is bad (%#)", async (content, message) => {
    const session = await newSession();
    await expect(importTranscript(session, fileOf(content))).rejects.toThrow(message);
    expect(await session.info()).toBeUndefined();
  });

  it("adds nothing the second time, but keeps a repeated message and takes what is new", async () => {
    const session = await newSession();
    const first = lines(...CHAT, ...CHAT);
    expect(await importTranscript(session, fileOf(first))).toMatchObject({ format: "plain", added: 4 });
    expect(await importTranscript(session, fileOf(first))).toMatchObject({ added: 0, duplicates: 4 });
    expect(await importTranscript(session, fileOf(first + lines(...CHAT)))).toMatchObject({ added: 2 });
    expect(await importTranscript(session, fileOf(lines({ role: "user", content: "Other" }, ...CHAT)))).toMatchObject({
      added: 3,
    });
  });

  it("keeps the head and tail of an oversized message, and says so", async () => {
    const file = fileOf(lines({ role: "assistant", content: `head ${"word ".repeat(300_000)}tail` }));
    expect(await importTranscript(await newSession(), file)).toMatchObject({
      clipped: 1,
      warnings: [expect.stringContaining("1 MiB")],
    });
    expect((await read(file))[0]).toMatch(/^assistant: head .*left out.* tail$/s);
  });
});

describe("a host's log", () => {
  const expected = ["user: Use tabs", "assistant: OK", "user: Thanks"];

  it("of Claude Code", async () => {
    const user = (content: unknown, more = {}) => ({
      type: "user",
      sessionId: "s",
      message: { role: "user", content },
      ...more,
    });
    const log = lines(
      { type: "summary", summary: "Old", leafUuid: "x" },
      user("<system-reminder>Never this</system-reminder>Use tabs"),
      {
        type: "assistant",
        message: {
          content: [
            { type: "text", text: "OK" },
            { type: "tool_use", input: {} },
          ],
        },
      },
      user([
        { type: "tool_result", content: "output" },
        { type: "text", text: "Never this" },
      ]),
      ...[{ isMeta: true }, { isSidechain: true }, { isCompactSummary: true }].map((flag) => user("Never this", flag)),
      user("Never this", { promptSource: "system" }),
      user("Never this", { origin: { kind: "task-notification" } }),
      user("<command-name>/clear</command-name>"),
      user([{ type: "text", text: "[Request interrupted by user]" }]),
      { type: "attachment", attachment: { type: "queued_command", commandMode: "prompt", prompt: "Thanks" } },
    );
    expect(await read(fileOf(log))).toEqual(expected);
    expect(await importTranscript(await newSession(), fileOf(`${log}{"type":"us`))).toMatchObject({
      format: "claude",
      added: 3,
      warnings: [expect.stringContaining("line 13")],
    });
  });

  it("of Codex", async () => {
    const event = (payload: object) => ({ type: "event_msg", payload });
    const item = (type: string, text: string) =>
      event({ type: "item_completed", item: { type, content: [{ type: "text", text }] } });
    const log = lines(
      {
        type: "response_item",
        payload: { type: "message", role: "user", content: [{ type: "input_text", text: "Host" }] },
      },
      item("UserMessage", "Use tabs"),
      event({ type: "user_message", message: "Use tabs" }),
      item("AgentMessage", "OK"),
      { type: "compacted", payload: { message: "Summary" } },
      event({ type: "user_message", message: "Thanks" }),
    );
    expect(await read(fileOf(lines({ type: "session_meta", payload: { source: "cli" } }) + log))).toEqual(expected);
    expect(await read(fileOf(lines({ type: "session_meta", payload: { source: { subagent: {} } } }) + log))).toEqual(
      [],
    );
  });

  it("of Gemini, with its rewrites", async () => {
    const user = (id: string, text: string) => ({ id, type: "user", content: [{ text }] });
    const log = lines(
      { sessionId: "s", kind: "main" },
      user("1", "<session_context>Host</session_context>"),
      user("2", "<hook_context>Brief</hook_context>\n\nUse tabs"),
      { id: "3", type: "gemini", content: "O" },
      { id: "3", type: "gemini", content: "OK" },
      { id: "4", type: "user", content: [{ functionResponse: {} }] },
      user("5", "Taken back"),
      { $rewindTo: "5" },
      user("6", "<state_snapshot>Summary</state_snapshot>"),
      user("7", "Use tabs"),
      { $patch: { removeIds: ["2", "3"] } },
      { ...user("8", "Thanks, and the content of a file"), displayContent: [{ text: "Thanks" }] },
    );
    expect(await read(fileOf(log))).toEqual(expected);
  });

  it("of Cursor", async () => {
    const line = (role: string, text: string) => ({ role, message: { content: [{ type: "text", text }] } });
    const log = lines(
      line("user", "Files\n<user_query>\nUse tabs\n</user_query>"),
      line("assistant", "OK"),
      line("user", "Thanks"),
    );
    expect(await read(fileOf(log))).toEqual(expected);
  });
});
