import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Caller, type ContextOptions, openContext } from "@cc/core";
import { openProject } from "@cc/project-context";
import { onTestFinished } from "vitest";

export const fromRepository = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** A real project's plan. It is not ours to commit, so the tests that need it skip where it is absent. */
export const realFixture = fromRepository("../shared/fixtures/ccontext-real/context");

export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "cc-plan-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A project whose `context/` holds these files. */
export function workspace(files: Record<string, string | Buffer> = {}, root = tempFolder()) {
  const path = (name: string) => join(root, "context", name);
  const write = (name: string, content: string | Buffer) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  const read = (name: string) => readFileSync(path(name), "utf8");
  /** The files that people see, by name. */
  const snapshot = () => {
    const names = existsSync(path("")) ? readdirSync(path(""), { recursive: true, encoding: "utf8" }) : [];
    const shown = names.filter((name) => !name.startsWith(".cc") && statSync(path(name)).isFile());
    return Object.fromEntries(shown.sort().map((name) => [name, read(name)]));
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return { root, path, write, read, snapshot, project: openProject({ root }) };
}

export function realWorkspace() {
  const space = workspace();
  cpSync(realFixture, space.path(""), { recursive: true });
  for (const name of readdirSync(space.path(""), { recursive: true, encoding: "utf8" }))
    chmodSync(space.path(name), 0o755);
  return space;
}

export type Reply = Record<string, unknown>;

/** Calls tools as a client would. */
export async function openTools(options: ContextOptions) {
  const cc = await openContext(options);
  onTestFinished(() => cc.close());
  const call = async <T = Reply>(name: string, input: object = {}, caller?: Caller): Promise<T> =>
    JSON.parse(JSON.stringify(await cc.call(name, input, caller)));
  return { cc, call };
}

/** The lines that one text has and the other lacks. */
export function lineChanges(before = "", after = ""): string[] {
  const added = after.split("\n");
  const removed = before.split("\n").filter((line) => !added.includes(line) || !added.splice(added.indexOf(line), 1));
  return [...removed.map((line) => `-${line}`), ...added.map((line) => `+${line}`)];
}
