import { appendFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { contextOf, conversation, GOAL, HOSTS, inForce, inSession, LASTING_RULE, RULE } from "./drive-hook.js";
import { createSandbox } from "./sandbox.js";

describe.each(HOSTS)("the %s hook", (host) => {
  const neutral = host === "cursor" ? { continue: true } : {};

  it("records prompts quietly and briefs the agent at the next start", async () => {
    const chat = conversation(createSandbox(), host);
    expect(await chat.start()).toEqual({});
    expect(await chat.say(GOAL)).toEqual(neutral);
    await chat.say(`${RULE}.`);
    const brief = contextOf(await chat.start("resume"));
    expect(brief).toContain("checkout page");
    expect(brief).toContain(RULE);
  });

  it("keeps two conversations apart", async () => {
    const box = createSandbox();
    const [first, second] = [conversation(box, host, "a"), conversation(box, host, "b")];
    await first.say(`${RULE}.`);
    await second.say("Never use semicolons.");
    const brief = inForce(await second.start("resume"));
    expect(brief).toContain("semicolons");
    expect(brief).not.toContain(RULE);
  });

  it("repeats the rules now and then", async () => {
    const chat = conversation(createSandbox(), host);
    await chat.say(`${RULE}.`);
    const injected: string[] = [];
    for (let turn = 0; turn < 55; turn++) {
      injected.push(contextOf(await chat.say(`What does test ${turn} check?`)));
      if (host === "cursor" || host === "vscode") injected.push(contextOf(await chat.afterTool()));
    }
    const reminders = injected.filter((text) => text.includes(RULE));
    expect(reminders.length).toBeGreaterThanOrEqual(2);
    expect(reminders.length).toBeLessThanOrEqual(4);
    expect(reminders[0]).not.toContain("What does test");
  });

  it("stays under the host's limit with 300 rules, and says what it left out", async () => {
    const box = createSandbox();
    box.write("context/cc.yaml", "budget: 20000\n");
    await inSession(box, "chat-1", async (session) => {
      for (let n = 0; n < 300; n++)
        await session.remember({ action: "add", text: `Модуль m${n} "не трогать" никогда` });
    });
    const brief = contextOf(await conversation(box, host).start("resume"));
    expect(Buffer.byteLength(brief)).toBeLessThan(8000);
    expect(brief).toMatch(/Left out: \d+ rules/);
  });

  it("does nothing under CCX_DISABLE", async () => {
    const box = createSandbox();
    box.env.CCX_DISABLE = "1";
    expect(await conversation(box, host).say(`${RULE}.`)).toEqual(neutral);
    expect(Object.keys(box.files(box.home)).filter((path) => /hooks|queue|\.db/.test(path))).toEqual([]);
  });
});

describe("after a compaction", () => {
  it.each(["claude", "codex"] as const)("%s gets the brief at once", async (host) => {
    const chat = conversation(createSandbox(), host);
    await chat.say(`${RULE}.`);
    expect(await chat.start("compact")).toEqual({
      hookSpecificOutput: { hookEventName: "SessionStart", additionalContext: expect.stringContaining(RULE) },
    });
  });

  it.each([
    ["cursor", "preCompact"],
    ["vscode", "PreCompact"],
    ["gemini", "PreCompress"],
  ] as const)("%s gets it once, after the next tool", async (host, event) => {
    const chat = conversation(createSandbox(), host);
    await chat.say(`${RULE}.`);
    expect(await chat.send(event, { trigger: "manual" })).toEqual({});
    expect(contextOf(await chat.afterTool())).toContain(RULE);
    expect(await chat.afterTool()).toEqual({});
  });

  it("Gemini's log gives it away, and its event before every model call does not", async () => {
    const box = createSandbox();
    const log = { transcript_path: box.write("../log.jsonl", "{}\n") };
    const chat = conversation(box, "gemini");
    await chat.say(`${RULE}.`, log);
    await chat.send("PreCompress", { trigger: "auto", ...log });
    expect(await chat.afterTool(log)).toEqual({});
    appendFileSync(log.transcript_path, '{"type":"user","content":[{"text":"<state_snapshot>..."}]}\n');
    expect(contextOf(await chat.afterTool(log))).toContain(RULE);
    expect(await chat.afterTool(log)).toEqual({});
  });

  it("a long run of tools brings a reminder with no prompt", async () => {
    const box = createSandbox();
    const log = { transcript_path: box.write("../log.jsonl", "{}\n") };
    const chat = conversation(box, "claude");
    await chat.say(`${RULE}.`, log);
    expect(await chat.write("a.ts", log)).toEqual({});
    appendFileSync(log.transcript_path, "x".repeat(1_500_000));
    expect(await chat.write("a.ts", { ...log, agent_id: "helper" })).toEqual({});
    expect(contextOf(await chat.write("a.ts", log))).toContain(RULE);
  });
});

describe("a subagent", () => {
  it.each(["claude", "codex", "vscode"] as const)("of %s gets the rules", async (host) => {
    const chat = conversation(createSandbox(), host);
    await chat.say(`${RULE}.`);
    expect(contextOf(await chat.send("SubagentStart", { agent_id: "a1", agent_type: "Explore" }))).toContain(RULE);
    expect(contextOf(await chat.start("compact", { agent_id: "a1" }))).toContain(RULE);
  });

  it("of Qwen Code gets them after its first tool call, and only then", async () => {
    const chat = conversation(createSandbox(), "qwen");
    await chat.say(`${RULE}.`);
    const call = (command: string) => ({ agent_id: "a1", tool_name: "run_shell_command", tool_input: { command } });
    expect(contextOf(await chat.send("PostToolUse", call("ls")))).toContain(RULE);
    expect(contextOf(await chat.send("PostToolUse", call("pwd")))).toBeFalsy();
  });

  it("of Gemini gets them in its task, with the other input kept", async () => {
    const chat = conversation(createSandbox(), "gemini");
    await chat.say(`${RULE}.`);
    const call = { tool_name: "invoke_agent", tool_input: { agent_name: "generalist", prompt: "Look around." } };
    expect((await chat.send("BeforeTool", call)).hookSpecificOutput?.tool_input).toEqual({
      agent_name: "generalist",
      prompt: expect.stringMatching(new RegExp(`^Look around.*${RULE}`, "s")),
    });
  });
});

describe("only the user's words are recorded as the user's", () => {
  it.each([
    ["claude", `${RULE}.`, { source: "loop_wakeup" }],
    ["claude", `<task-notification>${RULE}.</task-notification>`, {}],
    ["codex", `${RULE}.`, { agent_id: "a1" }],
    ["gemini", `<hook_context>${RULE}.</hook_context>`, {}],
  ] as const)("%s: %s %j", async (host, prompt, fields) => {
    const chat = conversation(createSandbox(), host);
    await chat.say(prompt, fields);
    expect(await chat.turns()).toEqual([]);
  });

  it("an answer is kept for recall and sets no rule", async () => {
    const chat = conversation(createSandbox(), "claude");
    expect(await chat.send("Stop", { last_assistant_message: `${RULE}.` })).toEqual({});
    expect([await chat.turns(), await chat.rules()]).toEqual([[`${RULE}.`], ""]);
  });

  it("a prompt that is typed twice counts twice", async () => {
    const chat = conversation(createSandbox(), "cursor");
    for (const _ of [1, 2]) await chat.say("Go on");
    expect(await chat.turns()).toEqual(["Go on", "Go on"]);
  });
});

describe.each(["cursor", "vscode"] as const)("%s, which also runs Claude Code's hooks,", (host) => {
  it("records and injects once, in its own shape", async () => {
    const chat = conversation(createSandbox(), host);
    const prompt = chat.payload(host === "cursor" ? "beforeSubmitPrompt" : "UserPromptSubmit", { prompt: `${RULE}.` });
    for (const via of [host, "claude"]) await chat.deliver(prompt, via);
    expect(await chat.turns()).toHaveLength(1);

    const start = chat.payload("SessionStart");
    expect(await chat.deliver(start, "claude")).toHaveProperty(
      host === "cursor" ? "additional_context" : "additionalContext",
    );
    expect(await chat.deliver(start, host)).toEqual({});
  });
});

describe("a conversation with a past", () => {
  it("takes its parent's rules when Codex forks it, and then goes its own way", async () => {
    const box = createSandbox();
    const [parent, fork] = [conversation(box, "codex", "parent"), conversation(box, "codex", "fork")];
    await parent.say(`${RULE}.`);
    await conversation(box, "codex", "other").say("Never use semicolons.");
    const log = box.write(
      "../log.jsonl",
      '{"type":"session_meta","payload":{"id":"fork","forked_from_id":"parent"}}\n',
    );
    expect(inForce(await fork.start("fork", { transcript_path: log }))).toContain(RULE);
    const [rule] = await inSession(box, "fork", (session) => session.rules());
    await fork.remember({ action: "withdraw", id: rule?.id });
    expect([await parent.rules(), await fork.rules()]).toEqual([expect.stringContaining(RULE), ""]);
  });

  it("takes them when Claude Code forks it, unless the parent is in doubt", async () => {
    const box = createSandbox();
    await conversation(box, "claude", "parent").say(`${RULE}.`);
    expect(
      inForce(await conversation(box, "claude", "late").start("fork", { seconds_since_last_response: 900 })),
    ).not.toContain(RULE);
    expect(inForce(await conversation(box, "claude", "fork").start("fork"))).toContain(RULE);
    expect(inForce(await conversation(box, "claude", "third").start("fork"))).not.toContain(RULE);
  });

  it("is read from the log when it began before CC was set up", async () => {
    const box = createSandbox();
    const line = { type: "user", uuid: "u1", sessionId: "chat-1", message: { role: "user", content: `${RULE}.` } };
    const log = { transcript_path: box.write("../log.jsonl", JSON.stringify(line)) };
    expect(contextOf(await conversation(box, "claude").start("resume", log))).toContain(RULE);
  });

  it("is left behind by /clear", async () => {
    const box = createSandbox();
    const old = conversation(box, "claude", "old");
    await old.say(`${RULE}.`);
    await old.send("SessionEnd", { reason: "clear" });
    expect(await inSession(box, "old", (session) => session.info())).toMatchObject({ ended: true });
    expect(inForce(await conversation(box, "claude", "new").start("clear"))).not.toContain(RULE);
  });
});

describe("a change to the rules", () => {
  const [limit, newLimit] = [
    "Never show more than 200 rows per page.",
    "Change that: never show more than 50 rows per page.",
  ];

  it.each(["claude", "codex", "gemini"] as const)("is shown by %s in one line with its undo", async (host) => {
    const box = createSandbox();
    const chat = conversation(box, host);
    await chat.say(limit);
    const [old] = await inSession(box, "chat-1", (session) => session.rules());
    expect((await chat.say(newLimit)).systemMessage).toMatch(new RegExp(`^.*200 rows.*ccx rule restore ${old?.id}.*$`));
  });

  it("that is in doubt is left to the agent at once", async () => {
    const chat = conversation(createSandbox(), "claude");
    for (const name of ["vendor", "legacy"])
      await chat.remember({ action: "add", text: `Never edit the ${name} folder` });
    const line = contextOf(await chat.say("Forget the rule about the folder."));
    expect(line).toMatch(/^CC could not tell.*"Forget the rule.*may change rule.*remember.*"chat-1"/s);
  });

  it("is shown when a rule is kept for good", async () => {
    const reply = await conversation(createSandbox(), "claude").say(LASTING_RULE);
    expect(reply.systemMessage).toMatch(/kept.*ccx rule withdraw \w+/);
  });

  it("reaches Cursor's user through the agent, and leaves no words in the hook's files", async () => {
    const box = createSandbox();
    const chat = conversation(box, "cursor");
    for (const text of [limit, newLimit]) await chat.say(text);
    const hookFiles = Object.entries(box.files(box.home)).filter(([path]) => path.includes("/hooks/"));
    expect(JSON.stringify(hookFiles)).not.toContain("rows");
    expect(contextOf(await chat.afterTool())).toContain("ccx rule restore");
  });
});
