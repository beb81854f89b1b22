import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { workbench } from "./workbench.js";

const inRepository = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Through tsx, whose `paths` lead `cc-context` to the source. The package checks run them on an install. */
function runExample(name: string): string {
  const tsx = [inRepository("node_modules/tsx/dist/cli.mjs"), "--tsconfig", inRepository("tsconfig.json")];
  const options = { cwd: workbench().root, encoding: "utf8" } as const;
  return execFileSync(process.execPath, [...tsx, inRepository(`examples/${name}`)], options);
}

function expectBakeryBrief(brief: string): void {
  const [pinned] = brief.split("Also said");
  const kept = ["online pre-orders", "legacy/till", "Always use pnpm", "card numbers", "20 items", "Never push"];
  for (const words of kept) expect(pinned).toContain(words);
  for (const words of ["12 items", "Don't generate any PDF", "must not be null"]) {
    expect(brief).not.toContain(words);
  }
}

describe("examples", () => {
  it("the long conversation's brief has the rules in force, and neither the replaced nor the withdrawn", async () => {
    expectBakeryBrief(await workbench().ccx("brief", "--file", inRepository("examples/long-conversation.jsonl")));
  });

  it("the agent loop drops old messages and keeps their rules", () => {
    const output = runExample("agent-loop.mjs");
    const [, sent, all] = /held (\d+) of (\d+)/.exec(output) ?? [];
    expect(Number(sent)).toBeLessThan(Number(all) / 2);
    expectBakeryBrief(output);
  });

  it("the shell script ends in a brief with the new budget and the plan", () => {
    const output = execFileSync("sh", [inRepository("examples/shell.sh")], {
      env: workbench().envWithCcx(),
      encoding: "utf8",
    });
    const brief = output.slice(output.indexOf("Context kept"));
    for (const words of ["$30,000", "2 months", "legacy folder", "Webhooks"]) expect(brief).toContain(words);
    expect(brief).not.toContain("$50,000");
  });
});
