import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { pages } from "./all-commands.js";
import { workbench } from "./workbench.js";

describe("help", () => {
  it.each([[[]], [["--help"]], [["-h"]], [["help"]]])("lists every command for %j", async (words) => {
    const help = await workbench().ccx(...words);
    for (const { name } of pages) expect(help).toMatch(new RegExp(`^  ${name} `, "m"));
  });

  it("lists a group's commands", async () => {
    const { ccx } = workbench();
    expect(await ccx("help", "rule")).toMatch(/^ {2}withdraw ID\.{3} +Take a rule out of force/m);
    expect(await ccx("rule", "--help")).toBe(await ccx("help", "rule"));
  });

  it("is given for a command line that is otherwise wrong", async () => {
    expect(await workbench().ccx("recall", "--nonsense", "--help")).toContain("Usage: ccx recall QUERY...");
  });

  it("prints the version", async () => {
    expect(await workbench().ccx("--version")).toMatch(/^\d+\.\d+\.\d+\n$/);
  });
});

describe("wrong usage", () => {
  it.each([
    [["breif"], 'Did you mean "ccx brief"?'],
    [["rules"], 'Did you mean "ccx rule"?'],
    [["rule", "withdaw", "r1"], 'Did you mean "ccx rule withdraw"?'],
    [["rule", "frobnicate"], "Use one of: list, suggestions, add"],
    [["rule", "constructor"], "Unknown command"],
    [["vision", "shwo"], 'Did you mean "ccx vision show"?'],
    [["brief", "--budgt", "5"], "Did you mean --budget?"],
    [["brief", "-json"], "Did you mean --json?"],
    [["--verison"], "Did you mean --version?"],
    [["brief", "--budget"], "--budget needs a value"],
    [["brief", "--query", "--rules-only"], "--query needs a value"],
    [["brief", "--budget", "lots"], '--budget takes a whole number, 1 or more, not "lots"'],
    [["brief", "--budget", "-5"], 'not "-5"'],
    [["brief", "--rules-only=no"], "takes no value"],
    [["brief", "extra"], 'Unexpected argument "extra"'],
    [["observe", "hi", "--role", "asistant"], "Did you mean assistant?"],
    [["observe"], "TEXT is missing"],
    [["observe", "hi", "--file", "chat.jsonl"], "one or the other"],
    [["session", "import", "chat.jsonl"], "ccx observe --file chat.jsonl"],
    [["recall"], "QUERY is missing"],
    [["forget"], "Say what to erase"],
    [["forget", "--turn", "1"], "Say what to erase"],
    [["forget", "--all", "--session", "a"], "not both"],
    [["task", "update", "T001"], "Say what to change"],
    [["call", "get_breif"], "Did you mean get_brief?"],
    [["mcp", "--tools", "few"], "all, compact, cc-mcp, ccontext"],
    [["serve", "--port", "70000"], "from 0 to 65535"],
    [["init", "--host", "emacs"], "claude"],
  ])("exits with 2 for %j", async (words, message) => {
    const { code, stdout, stderr } = await workbench().attempt(words);
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr).toContain(message);
    expect(stderr).toContain("--help");
  });
});

describe("a failure", () => {
  it("exits with 1 and gives the cause without a stack", async () => {
    const { code, stdout, stderr } = await workbench().attempt(["status", "--root", "missing"]);
    expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
    expect(stderr).toMatch(/^ccx: .*missing is not a folder.*\n$/);
  });

  it("is JSON on stderr under --json", async () => {
    const { code, stdout, stderr } = await workbench().attempt(["task", "show", "T404", "--json"]);
    expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
    expect(JSON.parse(stderr)).toMatchObject({ error_code: "TASK_NOT_FOUND" });
  });
});

describe("words", () => {
  it("takes the common flags before the command", async () => {
    const { ccx, root } = workbench();
    mkdirSync(join(root, "api"));
    const note = JSON.parse(await ccx("--json", "--root", "api", "note", "add", "Use", "the", "sandbox"));
    expect(note).toMatchObject({ content: "Use the sandbox" });
    expect(existsSync(join(root, "api/context/context.yaml"))).toBe(true);
  });

  it.each([["- use tabs"], ["--force is banned"], ["-5 degrees"]])("takes %j as text", async (text) => {
    expect(await workbench().json("note", "add", text)).toMatchObject({ content: text });
  });

  it("takes anything as text after --", async () => {
    expect(await workbench().ccx("note", "add", "--", "--help")).toMatch(/^N001 .* --help\n$/);
  });

  it("runs a group's first command when none is named, and knows other tools' verbs", async () => {
    const { ccx } = workbench();
    await ccx("task", "create", "Cart");
    expect(await ccx("task", "--status", "Planned")).toContain("Cart");
    expect(await ccx("task")).toBe(await ccx("task", "ls"));
  });

  it("reads settings from --env-file", async () => {
    const { ccx, json, write } = workbench();
    write("team.env", "CCX_DATABASE_URL=team.db\n");
    await ccx("observe", "Hello there", "--env-file", "team.env");
    expect(await json("session", "list")).toEqual([]);
    expect(await json("session", "list", "--env-file=team.env")).toHaveLength(1);
  });
});
