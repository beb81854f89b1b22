import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";

const loaded = vi.hoisted(() => vi.fn());
vi.mock("yaml", (original) => {
  loaded();
  return original();
});

it("loads the YAML library only for a file that needs it, since every hook call reads the rules", async () => {
  // Another test file may have loaded the library already.
  vi.resetModules();
  const { openProject } = await import("./index.js");
  const root = mkdtempSync(join(tmpdir(), "cc-project-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (name: string, text: string) => writeFileSync(join(root, "context", name), text);
  const project = openProject({ root });
  expect((await project.readConfig()).rules).toEqual([]);

  mkdirSync(join(root, "context/rules"), { recursive: true });
  write("cc.yaml", "# ours\r\nids: random\r\n");
  write("rules/a.yaml", "text: 'Don''t'\ndeny_paths:\n  - \"**/old/**\"\n");
  expect(await project.read()).toMatchObject({ settings: { ids: "random" }, rules: [{ deny_paths: ["**/old/**"] }] });
  expect(loaded).not.toHaveBeenCalled();

  write("cc.yaml", "{budget: 500}");
  expect((await project.readConfig()).settings.budget).toBe(500);
  expect(loaded).toHaveBeenCalledOnce();
});
