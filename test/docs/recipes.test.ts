import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { workbench } from "../cli/workbench.js";

const page = readFileSync(new URL("../../docs/recipes.md", import.meta.url), "utf8");
const recipes = Array.from(page.matchAll(/^## (.*)\n\n```(\w+)\n([^`]*)/gm), ([, title, language, code = ""]) => ({
  title,
  language,
  code,
}));

const wordsOf = (line: string) => Array.from(line.matchAll(/"([^"]*)"|\S+/g), ([word, quoted]) => quoted ?? word);

it.each(recipes.filter(({ language }) => language === "sh"))("$title", async ({ code }) => {
  let bench = workbench();
  const git = (...words: string[]) =>
    spawnSync("git", ["-c", "user.name=Ada", "-c", "user.email=ada@example.com", ...words], { cwd: bench.root }).status;
  git("init");
  let [id, output] = ["", ""];
  for (const line of code.trim().split("\n")) {
    if (line.startsWith("# On the new machine")) {
      const exported = readFileSync(join(bench.root, "../memory.json"));
      bench = workbench();
      bench.write("../memory.json", exported);
      continue;
    }
    const [program, ...words] = wordsOf(line.replace(/ +# .*/, "")).map((word) => (word === "ID" ? id : word));
    const result = program === "git" ? { code: git(...words), stdout: "", stderr: "" } : await bench.attempt(words);
    expect(result.code, `${line}\n${result.stderr}`).toBe(Number(/exits with (\d)/.exec(line)?.[1] ?? 0));
    output = result.stdout;
    const ids = output.match(/\b(?:r\d\w{2,8}|T\d+)\b/g) ?? [];
    id = (words.includes("replace") ? ids.find((it) => it !== id) : ids[0]) ?? id;
  }
  expect(output).toMatch(/\w/);
});

it.each(recipes.filter(({ language }) => language === "js"))("$title", ({ code }) => {
  const { root, write } = workbench();
  write(
    "agent.mjs",
    code.replace('"cc-context"', JSON.stringify(fileURLToPath(new URL("../../dist/core/index.js", import.meta.url)))),
  );
  const { stdout } = spawnSync(process.execPath, ["agent.mjs"], { cwd: root, encoding: "utf8" });
  expect(stdout).toMatch(/Rules in force.*without tax/s);
});
