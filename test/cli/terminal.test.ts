import { describe, expect, it } from "vitest";
import { showProgress } from "../../apps/cli/src/terminal/progress.js";
import { workbench } from "./workbench.js";

const ESCAPE = "\x1b";

describe("on a terminal", () => {
  it.each([
    [{ columns: 80 }, true],
    [{ columns: 80, env: { NO_COLOR: "1" } }, false],
    [{ columns: 80, env: { TERM: "dumb" } }, false],
    [{}, false],
    [{ env: { FORCE_COLOR: "1" } }, true],
  ])("with %j, colour is %s", async (conditions, coloured) => {
    const { stdout } = await workbench().attempt(["task", "add", "Cart"], conditions);
    expect(stdout.includes(ESCAPE)).toBe(coloured);
  });

  it("aligns and wraps by the width of CJK characters", async () => {
    const { attempt, ccx } = workbench();
    await ccx("task", "add", "認証の仕組みを作り直して、古いセッションを移行する", "--assignee", "田中");
    await ccx("task", "add", "Cart", "--assignee", "api");
    const { stdout } = await attempt(["task", "list"], { columns: 40, env: { NO_COLOR: "1" } });
    expect(stdout.split("\n")).toEqual([
      "ID    STATE  WHO   TASK",
      "T001  ready  田中  認証の仕組みを作り直",
      "                   して、古いセッション",
      "                   を移行する",
      "T002  ready  api   Cart",
      "",
    ]);
  });

  it("leaves a line whole in a pipe", async () => {
    const text = "a long note ".repeat(30).trim();
    expect(await workbench().ccx("note", "add", text)).toContain(text);
  });

  it("spells out the control codes in stored text, and JSON keeps them as data", async () => {
    const { attempt, ccx, json } = workbench();
    const text = `Never paint ${ESCAPE}[31m red\x07 or \x9b2J clear\rover \u202eback`;
    const outputs = [
      await ccx("observe", text),
      await ccx("rule", "add", text),
      await ccx("note", "add", text),
      await ccx("task", "add", text),
      await ccx("vision", "set", text),
      (await attempt([text])).stderr,
    ];
    for (const read of ["brief", "recall paint", "rule", "note", "task", "vision", "status", "session export"]) {
      outputs.push(await ccx(...read.split(" ")), await ccx(...read.split(" "), "--json"));
    }
    for (const output of outputs) expect(output).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
    expect(await ccx("note")).toContain("paint \\u001b[31m red");
    expect(await json("note")).toMatchObject([{ content: text }]);
  });
});

describe("progress", () => {
  function watch(isTTY: boolean, times: number[]): string[] {
    const written: string[] = [];
    let now = 0;
    const progress = showProgress({ isTTY, write: (text) => written.push(text) }, 10e6, { now: () => now });
    for (now of times) progress.update(now * 1000);
    progress.clear();
    return written;
  }

  it("is silent for quick work", () => {
    expect(watch(true, [10, 100])).toEqual([]);
  });

  it("redraws one line on a terminal, and clears it", () => {
    expect(watch(true, [5000, 5010])).toEqual([`\rReading ██████░░░░░░ 5.0 of 10.0 MB${ESCAPE}[K`, `\r${ESCAPE}[K`]);
  });

  it("writes few plain lines to a log", () => {
    expect(watch(false, [1000, 5000, 6000])).toEqual(["Reading ██████░░░░░░ 5.0 of 10.0 MB\n"]);
  });
});
