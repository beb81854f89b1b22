import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Suggestion } from "@cc/core";
import { describe, expect, it } from "vitest";
import { workbench } from "./workbench.js";

const AGENTS = `# Shop

This repository holds the storefront.

## Layout

- \`web/\`: the pages

## Conventions

- Always use named exports.
- Keep functions under
  forty lines.

## Never

- push to main

\`\`\`md
- Never take an example for a rule.
\`\`\`
`;
const FOUND = ["Always use named exports.", "Keep functions under forty lines.", "Never: push to main"];

describe("ccx rule import", () => {
  it.each([
    ["as typed", AGENTS],
    ["with a BOM and CRLF", `\ufeff${AGENTS.replaceAll("\n", "\r\n")}`],
    ["in UTF-16", Buffer.from(`\ufeff${AGENTS}`, "utf16le")],
  ])("makes suggestions that no brief shows of a file %s", async (_, content) => {
    const { ccx, json, write } = workbench();
    write("AGENTS.md", content);
    await ccx("rule", "import");
    expect(await ccx("rule", "import")).toContain("0 new");
    expect((await json("rule", "suggestions")).map(({ text }: Suggestion) => text)).toEqual(FOUND);
    expect(await ccx("brief")).not.toContain("exports");
  });

  it("keeps each file's globs, through an export and into the kept rule", async () => {
    const { ccx, json, write, attempt } = workbench();
    write(".cursor/rules/ui.mdc", "---\nglobs: *.tsx, web/**\n---\n- Never use inline styles.\n");
    write(".github/instructions/sql.instructions.md", '---\napplyTo: "**/*.sql"\n---\nAlways name each constraint.\n');
    write("api/CLAUDE.md", "- Always validate the body.\n");
    await ccx("rule", "import");
    const other = workbench();
    await other.attempt(["session", "import", "-"], { stdin: (await attempt(["session", "export", "--all"])).stdout });
    const suggestions: Suggestion[] = await other.json("rule", "suggestions");
    expect(suggestions).toEqual(await json("rule", "suggestions"));
    await other.ccx("rule", "keep", ...suggestions.map(({ id }) => id));
    const globs = (await other.json("rule", "list")).map((rule: Suggestion) => rule.for);
    expect(globs.sort()).toEqual([["**/*.sql"], ["*.tsx", "web/**"], ["api/**"]]);
  });

  it("names a file that is missing", async () => {
    expect(await workbench().attempt(["rule", "import", "RULES.md"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("RULES.md is not there"),
    });
  });
});

describe("ccx rule export", () => {
  it("touches only its block, which check holds to the rules and import passes over", async () => {
    const { ccx, json, write, attempt, root } = workbench();
    const read = () => readFileSync(join(root, "AGENTS.md"), "utf8");
    const before = AGENTS.replaceAll("\n", "\r\n");
    write("AGENTS.md", before);
    await ccx("rule", "add", "Sign every commit <!-- always", "--scope", "project", "--for", "src/**");
    await ccx("rule", "add", "Talk like a pirate");
    await ccx("rule", "export");
    write("AGENTS.md", `${read()}Mine, after it.\r\n`);
    expect(read()).toMatch(/- Sign every commit \\<!-- always \(for `src\/\*\*`\)\r\n/);
    expect(read()).not.toContain("pirate");
    expect((await attempt(["check"])).stdout).not.toContain("out of date");

    await ccx("rule", "add", "Pin every version", "--scope", "project");
    expect(await attempt(["check"])).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/AGENTS.md:\d+.*out of date/),
    });
    await ccx("rule", "export");
    expect([read().startsWith(before), read().endsWith("Mine, after it.\r\n")]).toEqual([true, true]);
    await ccx("check");
    await ccx("rule", "import");
    expect(JSON.stringify(await json("rule", "suggestions"))).not.toMatch(/Sign|Pin/);
  });

  it("refuses a block with one marker, and changes nothing", async () => {
    const { ccx, write, attempt } = workbench();
    write("AGENTS.md", "Mine\n\n<!-- cc:rules:start -->\n\nAlso mine\n");
    await ccx("rule", "add", "Pin every version", "--scope", "project");
    expect(await attempt(["rule", "export"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("AGENTS.md:3"),
    });
  });
});

it("names a file among the rules that has no effect", async () => {
  const { write, attempt } = workbench();
  write("context/rules/legacy.yaml.txt", "text: Leave it alone\n");
  expect((await attempt(["rule", "list"])).stderr).toContain("legacy.yaml.txt:1");
});
