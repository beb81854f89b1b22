// What the user says outside the prompt box, which only the host's log holds.
import { appendFileSync } from "node:fs";
import { doctor, formatDoctor } from "@cc/hosts/doctor";
import { importTranscript, readTranscript } from "@cc/hosts/transcripts";
import { describe, expect, it } from "vitest";
import { contextOf, conversation, GOAL, inForce, inSession, RULE } from "./drive-hook.js";
import { createSandbox, type Sandbox } from "./sandbox.js";

const OTHER_RULE = "Never use semicolons";
const lines = (...records: object[]) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

/** A conversation in Claude Code, with the log that it keeps. */
function claudeChat(box: Sandbox, id = "chat-1") {
  const chat = conversation(box, "claude", id);
  const path = box.write(`../${id}.jsonl`, "");
  const log = { transcript_path: path };
  let [count, last]: [number, string | null] = [0, null];
  function write(type: string, content: unknown, more = {}) {
    const uuid = `${id}-${count++}`;
    const [timestamp, message] = [new Date().toISOString(), { role: type, content }];
    appendFileSync(path, lines({ type, uuid, parentUuid: last, sessionId: id, timestamp, message, ...more }));
    last = uuid;
    return uuid;
  }
  const stop = (answer = "Done.") => chat.send("Stop", { last_assistant_message: answer, ...log });
  return {
    ...chat,
    path,
    log,
    write,
    stop,
    result: (content: string, fields = {}, more = {}) =>
      write("user", [{ type: "tool_result", content, ...fields }], more),
    /** One prompt and its answer. Returns the answer's line. */
    async turn(prompt: string, more = {}) {
      await chat.say(prompt, log);
      write("user", prompt, more);
      const line = write("assistant", "Done.");
      await stop();
      return line;
    },
    brief: async () => inForce(await chat.start("compact", log)),
    importLog: () => inSession(box, id, (session) => importTranscript(session, path)),
  };
}

describe("in Claude Code's log", () => {
  const refusal = (why: string) =>
    `The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\n${why}`;

  it("the reason for refusing a tool call is the user's turn, once", async () => {
    const chat = claudeChat(createSandbox());
    await chat.turn(GOAL);
    const afterword = "\n\nNote: The user's next message may hold a correction.";
    for (const _ of [1, 2]) chat.result(refusal(`${RULE}.`) + afterword, { is_error: true });
    chat.result(`cat says: ${refusal(`${OTHER_RULE}.`)}`, { is_error: true });
    chat.result(refusal(`${OTHER_RULE}.`));
    await chat.stop("I see.");
    await chat.turn("Go on");
    expect(await chat.turns()).toEqual([GOAL, "Done.", `${RULE}.`, "I see.", "Go on", "Done."]);
    expect(await chat.rules()).toBe(`${RULE}.`);
    expect(await chat.importLog()).toMatchObject({ format: "claude", added: 0 });
  });

  it("an answer to a form is the user's turn, after its question, which sets no rule", async () => {
    const chat = claudeChat(createSandbox());
    await chat.turn(GOAL);
    const question = `${OTHER_RULE}, or something else?`;
    const toolUseResult = { questions: [{ question }], answers: { [question]: `${RULE}.` } };
    chat.result(`User has answered your questions: "${question}"="${RULE}.".`, {}, { toolUseResult });
    await chat.stop();
    expect(await chat.turns()).toEqual([GOAL, "Done.", question, `${RULE}.`, "Done."]);
    expect(await chat.rules()).toBe(`${RULE}.`);
  });

  it("going back undoes the abandoned branch: its rules go, and those that it lifted return", async () => {
    const chat = claudeChat(createSandbox());
    const parentUuid = await chat.turn(`${GOAL} ${RULE}.`);
    await chat.turn("Scratch that rule about default exports, they are fine now.");
    await chat.turn(`${OTHER_RULE}.`);
    expect(await chat.rules()).toBe(`${OTHER_RULE}.`);
    await chat.turn("What would a wizard look like?", { parentUuid });
    expect(await chat.rules()).toBe(`${RULE}.`);
    expect(await chat.turns()).toEqual([`${GOAL} ${RULE}.`, "Done.", "What would a wizard look like?", "Done."]);
    expect(await chat.importLog()).toMatchObject({ added: 0 });
  });

  it("/goal sets the goal, whether the hook or only the log has it", async () => {
    const chat = claudeChat(createSandbox());
    await chat.turn(GOAL);
    await chat.say("/goal every test passes", chat.log);
    expect(await chat.brief()).toMatch(/^Goal: "every test passes"/m);
    chat.write("user", "<command-name>/goal</command-name>\n<command-args>the build is green</command-args>");
    chat.write("user", "<command-name>/goal</command-name>\n<command-args>clear</command-args>");
    expect(await chat.brief()).toMatch(/^Goal: "the build is green"/m);
  });

  it("an approved plan's title is the agent's goal, and the planning conversation's rules carry over", async () => {
    const box = createSandbox();
    const [planning, building] = [claudeChat(box, "planning"), claudeChat(box, "building")];
    await planning.turn(`${GOAL} ${RULE}.`);
    const source = `If you need specific details from before exiting plan mode, read the transcript at: ${planning.path}`;
    await building.turn(`Implement the following plan:\n\n# Plan: A one-page checkout\n\n${OTHER_RULE}.\n\n${source}`);
    expect(await building.brief()).toMatch(/^Goal.*(?:agent.*one-page checkout|one-page checkout.*agent)/m);
    expect(await building.rules()).toBe(`${RULE}.`);
    expect(await building.importLog()).toMatchObject({ added: 0 });
  });

  it("a fork's parent is the conversation whose messages it holds, not the one last active", async () => {
    const box = createSandbox();
    const [parent, beside, fork] = [claudeChat(box, "parent"), claudeChat(box, "beside"), claudeChat(box, "fork")];
    await parent.turn(GOAL);
    await parent.remember({ action: "add", text: RULE });
    await beside.turn(`${OTHER_RULE}.`);
    await fork.start("fork", fork.log);
    fork.write("user", GOAL);
    fork.write("assistant", "Done.");
    await fork.turn("What else could work?");
    expect(await fork.rules()).toBe(RULE);
    expect(await fork.turns()).toEqual([GOAL, "Done.", "What else could work?", "Done."]);
  });

  it("an import adds only what the hooks missed, and brings no forgotten turn back", async () => {
    const box = createSandbox();
    const chat = claudeChat(box);
    for (const prompt of [GOAL, "Go on", "The door code is 4471", "Go on"]) await chat.turn(prompt);
    await inSession(box, "chat-1", (_, cc) => cc.forget({ session: "chat-1", turn: 4 }));
    chat.write("user", `${RULE}.`);
    expect(await chat.importLog()).toMatchObject({ added: 1 });
    await chat.turn("Thanks");
    expect((await chat.turns()).join()).not.toMatch(/4471|exports.*exports/);
  });

  it("a resumed past of 501 prompts is read whole", async () => {
    const chat = claudeChat(createSandbox());
    for (let n = 0; n < 501; n++) {
      chat.write("user", n === 0 ? `${RULE}.` : n === 500 ? `${OTHER_RULE}.` : `What does test ${n} check?`);
      chat.write("assistant", `Case ${n}.`);
    }
    expect(inForce(await chat.start("resume", chat.log))).toMatch(/Rules in force.*default exports.*semicolons/s);
    expect(await chat.turns()).toHaveLength(1002);
  });
});

describe("another host's log", () => {
  const [question, answer] = ["Which style?", "Tabs"];
  const FORM = [`assistant: ${question}`, `user: ${answer}`];
  const REFUSAL = ["user: Not that file"];
  const codex = (type: string, payload: object) => ({ type, payload });
  const said = (message: string) => codex("event_msg", { type: "user_message", message });
  const tool = (tool: string, state: object) => ({ info: { id: "m", role: "assistant" }, parts: [{ tool, state }] });
  const qwen = (uuid: string, parentUuid: string | null, type: string, text: string) => ({
    ...{ uuid, parentUuid, type },
    message: { parts: [{ text }] },
  });

  it.each<[string, object[], string[]]>([
    [
      "Codex: a form",
      [
        codex("response_item", {
          name: "request_user_input",
          call_id: "c",
          arguments: JSON.stringify({ questions: [{ id: "q", question }] }),
        }),
        codex("response_item", {
          type: "function_call_output",
          call_id: "c",
          output: JSON.stringify({ answers: { q: { answers: [answer] } } }),
        }),
      ],
      FORM,
    ],
    [
      "Codex: going back",
      [said("One"), said("Two"), codex("event_msg", { type: "thread_rolled_back", num_turns: 1 }), said("Three")],
      ["user: One", "user: Three"],
    ],
    [
      "Gemini CLI: a form",
      [
        {
          ...{ id: "1", type: "gemini" },
          toolCalls: [
            {
              ...{ name: "ask_user", args: { questions: [{ question }] } },
              result: [{ functionResponse: { response: { output: JSON.stringify({ answers: { 0: answer } }) } } }],
            },
          ],
        },
      ],
      FORM,
    ],
    [
      "Copilot CLI: a form",
      [
        { type: "tool.execution_start", data: { toolName: "ask_user", toolCallId: "c", arguments: { question } } },
        { type: "tool.execution_complete", data: { toolCallId: "c", result: { content: `User selected: ${answer}` } } },
      ],
      FORM,
    ],
    [
      "Copilot CLI: a refusal",
      [
        {
          type: "permission.completed",
          data: { result: { kind: "denied-interactively-by-user", feedback: "Not that file" } },
        },
      ],
      REFUSAL,
    ],
    [
      "Qwen Code: a form",
      [
        {
          ...qwen("1", null, "tool_result", ""),
          toolCallResult: { resultDisplay: { type: "ask_user_question_answers", answers: [{ question, answer }] } },
        },
      ],
      FORM,
    ],
    [
      "Qwen Code: going back",
      [
        qwen("1", null, "user", "One"),
        qwen("2", "1", "assistant", "OK"),
        qwen("3", "2", "user", "Two"),
        qwen("4", "2", "user", "Three"),
      ],
      ["user: One", "assistant: OK", "user: Three"],
    ],
    [
      "OpenCode: a form",
      [tool("question", { input: { questions: [{ question }] }, metadata: { answers: [[answer]] } })],
      FORM,
    ],
    [
      "OpenCode: a refusal",
      [
        tool("edit", {
          error:
            "The user rejected permission to use this specific tool call with the following feedback: Not that file",
        }),
      ],
      REFUSAL,
    ],
  ])("%s", async (_, records, expected) => {
    const read: string[] = [];
    const file = createSandbox({ git: false }).write("log.jsonl", lines(...records));
    for await (const { role, text } of readTranscript(file)) read.push(`${role}: ${text}`);
    expect(read).toEqual(expected);
  });
});

describe("what CC does not understand", () => {
  it("a Markdown history is refused with the formats that CC reads", async () => {
    const file = createSandbox({ git: false }).write("history.md", "# Chat\n\n**User:** Use tabs\n\n[1] A note\n");
    await expect(readTranscript(file).next()).rejects.toThrow(/not a transcript.*Claude Code, Codex.*JSON Lines/);
  });

  it("a payload or a log blocks nobody, and shows in doctor without its words", async () => {
    const box = createSandbox();
    const chat = conversation(box, "claude");
    const log = { transcript_path: box.write("../log", lines(...Array(3).fill({ v9: "private words" }))) };
    expect(await chat.send("UserPromptSubmit", { text: "private words" })).toEqual({});
    expect(await chat.say(`${RULE}.`, log)).toEqual({});
    expect(contextOf(await chat.start("compact", log))).toContain(RULE);
    const report = formatDoctor(await doctor({ world: box.world, self: box.self }));
    expect(report).toMatch(/PAYLOAD_UNKNOWN.*without a prompt.*LOG_UNKNOWN/s);
    expect(report).not.toContain("private words");
  });
});
