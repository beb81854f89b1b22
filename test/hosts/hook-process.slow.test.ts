// The built command, as a host runs it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type AddressInfo, createServer } from "node:net";
import { text } from "node:stream/consumers";
import { doctor, formatDoctor } from "@cc/hosts/doctor";
import { resolveSettings } from "@cc/settings";
import { describe, expect, it, onTestFinished } from "vitest";
import { CCX } from "./built-ccx.js";
import { contextOf, conversation, GOAL, RULE } from "./drive-hook.js";
import { createSandbox, type Sandbox } from "./sandbox.js";

const QUIET = { code: 0, stdout: "{}\n" };

function startHook(box: Sandbox, words = ["claude"], nodeFlags: string[] = []) {
  const child = spawn(process.execPath, [...nodeFlags, CCX, "hook", ...words], { cwd: box.root, env: box.env });
  child.stdin.on("error", () => undefined);
  const ended = Promise.all([text(child.stdout).catch(() => ""), once(child, "exit")]);
  return { child, result: ended.then(([stdout]) => ({ code: child.exitCode, stdout })) };
}

function runHook(box: Sandbox, input: string | Buffer, words?: string[], nodeFlags?: string[]) {
  const { child, result } = startHook(box, words, nodeFlags);
  child.stdin.end(input);
  return result;
}

const promptOf = (box: Sandbox, prompt: string) =>
  JSON.stringify(conversation(box, "claude").payload("UserPromptSubmit", { prompt }));
const diagnosis = async ({ world, self }: Sandbox) => formatDoctor(await doctor({ world, self }));

/** A loopback server that takes connections and never answers. */
async function silentServer() {
  const seen = { connections: 0, port: 0 };
  const server = createServer((socket) => {
    seen.connections++;
    socket.on("error", () => undefined);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  seen.port = (server.address() as AddressInfo).port;
  return seen;
}

describe("ccx hook", () => {
  it.each([
    ["no input", "", ["claude"]],
    ["broken JSON", '{"prompt": "sk-secret', ["gemini"]],
    ["a list", "[]", ["codex"]],
    ["an unknown host", "{}", ["vim"]],
    ["an unknown flag", "", ["claude", "--what"]],
  ])("exits 0 with one JSON object on %s, and leaves a trace", async (_, input, words) => {
    const box = createSandbox();
    expect(await runHook(box, input, words)).toEqual(QUIET);
    expect(await diagnosis(box)).toMatch(/1 fault of kind INVALID_/);
    expect(JSON.stringify(box.files(box.home))).not.toContain("sk-secret");
  });

  it("ignores an unknown event and fields of the wrong type", async () => {
    const box = createSandbox();
    for (const hook_event_name of ["Notification", "constructor", "UserPromptSubmit", "PreToolUse"]) {
      const payload = { hook_event_name, session_id: 4, prompt: [], cwd: {}, tool_name: "Bash", tool_input: 1 };
      expect(await runHook(box, JSON.stringify(payload))).toEqual(QUIET);
    }
  });

  it("reads a payload with a byte order mark, and keeps the ends of an oversized prompt", async () => {
    const box = createSandbox();
    const { code, stdout } = await runHook(
      box,
      `\uFEFF${promptOf(box, `${GOAL}\n${"} log line\n".repeat(150_000)}${RULE}.`)}\r\n`,
    );
    expect([code, JSON.parse(stdout).systemMessage]).toEqual([0, expect.stringContaining("1 MiB")]);
    await conversation(box, "claude").start();
    expect(await conversation(box, "claude").turns()).toEqual([expect.stringMatching(/^Add a.*left out.*exports\.$/s)]);
  });

  it("ends by itself when the host leaves stdin open", async () => {
    const box = createSandbox();
    const [whole, half] = [startHook(box), startHook(box)];
    whole.child.stdin.write(promptOf(box, GOAL));
    half.child.stdin.write('{"hook_event_name":');
    expect([await whole.result, await half.result]).toEqual([QUIET, QUIET]);
    await conversation(box, "claude").start();
    expect(await conversation(box, "claude").turns()).toEqual([GOAL]);
  });

  it("ends with 0 when the host has gone", async () => {
    const box = createSandbox();
    const { child, result } = startHook(box);
    child.stdout.destroy();
    child.stdin.end(promptOf(box, GOAL));
    expect((await result).code).toBe(0);
  });

  it("keeps prompts in order, redacted, while the database is locked", async () => {
    const box = createSandbox();
    const chat = conversation(box, "claude");
    await chat.say(GOAL);
    const { DatabaseSync } = createRequire(CCX)("@photostructure/sqlite");
    const lock = new DatabaseSync(resolveSettings(box.world).options.database);
    lock.exec("BEGIN IMMEDIATE");
    for (const prompt of [`${RULE}.`, "It is at postgres://app:hunter2secret@127.0.0.1/shop"]) {
      expect(await runHook(box, promptOf(box, prompt))).toEqual(QUIET);
    }
    expect(contextOf(await chat.start("compact"))).toContain("checkout page");
    lock.close();

    expect(JSON.stringify(box.files(box.home))).not.toContain("hunter2secret");
    expect(await diagnosis(box)).toMatch(/2 queued messages.*DATABASE_BUSY/s);
    expect(contextOf(await chat.start("compact"))).toContain(RULE);
    expect(await chat.turns()).toEqual([GOAL, `${RULE}.`, expect.stringContaining("It is at")]);
  });

  it.each<[string, (box: Sandbox) => Promise<() => unknown>]>([
    [
      "the database is damaged",
      async (box) => {
        const { database } = resolveSettings(box.world).options;
        writeFileSync(database, "x".repeat(5000));
        return () => rmSync(database);
      },
    ],
    [
      "the database server hangs",
      async (box) => {
        box.env.CCX_DATABASE_URL = `postgres://127.0.0.1:${(await silentServer()).port}/cc`;
        return () => delete box.env.CCX_DATABASE_URL;
      },
    ],
    [
      "a setting is wrong",
      async (box) => {
        box.env.CCONTEXT_ROOT = "/no/such/folder";
        return () => delete box.env.CCONTEXT_ROOT;
      },
    ],
  ])("keeps the prompt for later when %s", async (_, spoil) => {
    const box = createSandbox();
    const mend = await spoil(box);
    const { code, stdout } = await runHook(box, promptOf(box, `${RULE}.`));
    expect([code, JSON.parse(stdout)]).toEqual([0, { systemMessage: expect.stringContaining("ccx doctor") }]);
    mend();
    expect(contextOf(await conversation(box, "claude").start("compact"))).toContain(RULE);
  });

  it("never calls the classifier, so one that hangs costs nothing", async () => {
    const [box, model] = [createSandbox(), await silentServer()];
    Object.assign(box.env, { CLASSIFIER_API_URL: `http://127.0.0.1:${model.port}/v1`, CLASSIFIER_MODEL: "m" });
    expect(await runHook(box, promptOf(box, `${RULE}.`))).toEqual(QUIET);
    expect(contextOf(await conversation(box, "claude").start("compact"))).toContain(RULE);
    expect(model.connections).toBe(0);
  });

  it("loses none of many prompts that come at once", async () => {
    const box = createSandbox();
    const prompts = Array.from({ length: 8 }, (_, n) => `What does test ${n} check?`);
    await Promise.all(prompts.map((prompt) => runHook(box, promptOf(box, prompt))));
    const chat = conversation(box, "claude");
    await chat.start("compact");
    expect((await chat.turns()).toSorted()).toEqual(prompts);
  });

  it("loads neither zod, YAML nor the MCP SDK", async () => {
    const box = createSandbox();
    const chat = conversation(box, "claude");
    box.write("context/cc.yaml", "ids: random\n");
    await chat.remember({ action: "add", text: "Legacy is frozen", scope: "project", guard: { paths: ["legacy/**"] } });
    const spy = box.write(
      "../spy.cjs",
      `process.on("exit", () => {
         const fs = require("fs");
         for (const file in require.cache) if (file !== __filename) fs.appendFileSync(__dirname + "/loaded", fs.readFileSync(file));
       });`,
    );
    const edit = chat.payload("PreToolUse", { tool_name: "Edit", tool_input: { file_path: "legacy/a.js" } });
    for (const input of [promptOf(box, `${RULE}.`), JSON.stringify(edit)])
      await runHook(box, input, undefined, ["-r", spy]);
    expect(box.read("../loaded").includes("hookSpecificOutput")).toBe(true);
    expect(/ZodError|YAMLParseError|jsonrpc/.exec(box.read("../loaded"))?.[0]).toBeUndefined();
  });
});
