import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { afterAll, expect } from "vitest";
import { expectFirstMinutes } from "./first-minutes.js";
import { root } from "./workspace.js";

const scratch = mkdtempSync(join(tmpdir(), "cc-install-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A user's machine with one Node on it. */
export interface Machine {
  name: string;
  env: Record<string, string>;
  /** Runs a program that must succeed, and returns its stdout. */
  run(cwd: string, program: string, ...args: string[]): Promise<string>;
}

function machine(name: string, bin: string): Machine {
  // Whatever `npm test` added would hide a missing dependency or tool.
  const inherited = Object.entries(process.env).filter(
    ([key]) =>
      !/^(?:npm_(?!config_(?:registry|cache)$)|INIT_CWD|NODE_ENV|NODE_PATH|CCX_|CCONTEXT_|CLASSIFIER_)/.test(key),
  );
  const path = (process.env.PATH ?? "").split(delimiter).filter((folder) => !folder.includes("node_modules"));
  const env = {
    ...Object.fromEntries(inherited),
    PATH: [bin, ...path].join(delimiter),
    CCX_HOME: newFolder(),
    // Only the first build starts from nothing, since each takes a minute.
    TURBO_CACHE_DIR: join(scratch, "turbo"),
  };
  return {
    name,
    env,
    async run(cwd, program, ...args) {
      const { stdout } = await promisify(execFile)(program, args, { cwd, env }).catch((error) => {
        throw new Error(`${error.message}\n${error.stdout}`);
      });
      return stdout;
    },
  };
}

export const thisNode = machine(`Node ${process.versions.node}`, dirname(process.execPath));
export const currentNode = machine("a current Node", join(root, ".cache/node/bin"));

/** A folder outside the checkout, with a package.json if one is given. */
export function newFolder(manifest?: object): string {
  const folder = mkdtempSync(join(scratch, "folder-"));
  if (manifest) writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module", ...manifest }));
  return folder;
}

/** What a clone of the working tree would hold, committed in a repository of its own. */
export async function bareClone(): Promise<string> {
  const clone = newFolder();
  const files = await thisNode.run(root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0").filter((file) => file && existsSync(join(root, file)))) {
    mkdirSync(dirname(join(clone, file)), { recursive: true });
    cpSync(join(root, file), join(clone, file));
  }
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  for (const step of [["init"], ["add", "."], ["commit", "-m", "CC"]]) {
    await thisNode.run(clone, "git", ...author, ...step);
  }
  return clone;
}

/** A rule goes in through ccx, and comes back through cc-mcp. `bin` is the folder that holds both. */
export async function expectWorkingCommands({ run, env }: Machine, bin: string): Promise<void> {
  const project = newFolder();
  await run(project, join(bin, "ccx"), "observe", "Never use inline styles.");
  await run(project, join(bin, "ccx"), "task", "add", "Checkout", "--json");

  const client = new Client({ name: "check", version: "1" });
  await client.connect(new StdioClientTransport({ command: join(bin, "cc-mcp"), cwd: project, env }));
  const reply = await client.callTool({ name: "get_brief", arguments: {} }).finally(() => client.close());
  expect(JSON.stringify(reply.content)).toMatch(/Never use inline styles.*T001/);
  await expectFirstMinutes(newFolder(), [bin, env.PATH?.split(delimiter)[0] ?? ""]);
}

/** Compiles `source` in `project` against the installed types, which are checked too, and runs it. */
export async function expectWorkingLibraries({ run }: Machine, project: string, source: string): Promise<void> {
  writeFileSync(join(project, "consumer.ts"), source);
  const types = ["--types", "node", "--typeRoots", join(root, "node_modules/@types"), "--lib", "es2023"];
  const tsc = [join(root, "node_modules/typescript/bin/tsc"), "--strict", "--module", "nodenext", ...types];
  await run(project, "node", ...tsc, "consumer.ts");
  expect(await run(project, "node", "consumer.js")).toBe("Every library works.\n");
}
