import type { Rule } from "@cc/core";
import { expect, it } from "vitest";
import { workbench } from "./workbench.js";

const SAID = [
  "Never use emojis.",
  "Always squash commits.",
  "Never log tokens.",
  "Always pin versions.",
  "Never skip tests.",
];

/** A project with logs where Claude Code leaves them. */
function withLogs() {
  const bench = workbench();
  function log(sessionId: string, prompts: string[], cwd = bench.root) {
    const lines = prompts.map((content, at) => ({
      ...{ type: "user", sessionId, cwd, uuid: `${sessionId}-${at}`, parentUuid: at ? `${sessionId}-${at - 1}` : null },
      message: { role: "user", content },
    }));
    const folder = `../.claude/projects/${cwd.replace(/[^a-z\d]/gi, "-")}`;
    bench.write(`${folder}/${sessionId}.jsonl`, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  }
  return { ...bench, log };
}

it("learns from this project's logs once, redacted, and puts nothing in force", async () => {
  const { ccx, json, log } = withLogs();
  const forGood = "In all future sessions, never use lodash.";
  log("one", ["Never log tokens.", forGood, "my password is hunter2-9f3Kx"]);
  log("two", ["Never log tokens."]);
  log("elsewhere", ["Never use tabs."], "/srv/other");
  expect(await json("learn")).toMatchObject({
    conversations: 2,
    suggestions: expect.arrayContaining([expect.objectContaining({ text: "Never log tokens.", times: 2 })]),
  });
  expect(await json("rule", "list")).toEqual([]);
  expect(await ccx("brief")).toMatch(/Said in earlier conv.*never use lodash/s);
  expect(await ccx("session", "export", "--all")).not.toMatch(/hunter2|tabs/);
  expect(await ccx("status")).toMatch(/Suggestions +2/);

  expect(await ccx("learn")).toContain("Nothing new");
  log("three", ["Always pin versions."]);
  expect(await json("learn")).toMatchObject({ conversations: 1, messages: 1 });
});

it("walks through suggestions on a terminal, with one key each", async () => {
  const { json, log, attempt } = withLogs();
  log("one", SAID);
  const [kept, everywhere, shared, reworded] = (await json("learn")).suggestions.map(({ text }: Rule) => text);
  const { code, stderr } = await attempt(["rule", "suggestions"], {
    columns: 80,
    keys: ["k", "e", "s", "r", " Ever.\r", "d"],
  });
  expect(code, stderr.slice(-600)).toBe(0);
  expect(Object.fromEntries((await json("rule", "list")).map(({ text, scope }: Rule) => [text, scope]))).toEqual({
    [kept]: "personal",
    [everywhere]: "global",
    [shared]: "project",
    [`${reworded} Ever.`]: "personal",
  });
  expect(await json("rule", "suggestions")).toEqual([]);
});
