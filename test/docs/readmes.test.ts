import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "node:util";
import { expect, it, onTestFinished, vi } from "vitest";
import { tempFolder } from "../library/set-up.js";

/** In a README's first example, each `console.log` is followed by a comment with what it prints. */
it.each(["tfidf", "intent", "context-store", "project-context"])("the example of @cc/%s works alone", async (name) => {
  const readme = readFileSync(new URL(`../../packages/${name}/README.md`, import.meta.url), "utf8");
  const [, code = ""] = /```ts\n(.*?)```/s.exec(readme) ?? [];
  expect(code.match(/(?<=from ")[^"]+/g)).toEqual([`@cc/${name}`]);

  const [folder, before] = [tempFolder(), process.cwd()];
  writeFileSync(join(folder, "example.ts"), code);
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  process.chdir(folder);
  onTestFinished(() => {
    process.chdir(before);
    log.mockRestore();
  });
  await import(join(folder, "example.ts"));

  const promised = Array.from(code.matchAll(/console\.log\(.*;\s+\/\/ (.*)/g), ([, line]) => line);
  expect(promised).not.toEqual([]);
  expect(log.mock.calls.map((values) => format(...values))).toEqual(promised);
});
