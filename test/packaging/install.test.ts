import { cpSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, it, vi } from "vitest";
import {
  bareClone,
  currentNode,
  expectWorkingCommands,
  expectWorkingLibraries,
  type Machine,
  newFolder,
  thisNode,
} from "./machine.js";
import { publicPackages, root } from "./workspace.js";

// These install from the registry and build from nothing.
vi.setConfig({ testTimeout: 900_000, hookTimeout: 900_000 });

const machines = [thisNode, currentNode];
const consumer = readFileSync(new URL("consumer.ts", import.meta.url), "utf8");
const consumerOfRoot = consumer.replaceAll('"@cc/core', '"cc-context').replaceAll('"@cc/', '"cc-context/');
const tool = (name: string) => join(root, "node_modules/.bin", name);

function install({ run }: Machine, project: string, ...what: string[]): Promise<string> {
  return run(project, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...what);
}

async function installRoot(machine: Machine, source: string): Promise<string> {
  const project = newFolder({});
  await install(machine, project, source);
  await expectWorkingCommands(machine, join(project, "node_modules/.bin"));
  await expectWorkingLibraries(machine, project, consumerOfRoot);
  return project;
}

async function installGlobally(machine: Machine, source: string): Promise<void> {
  const prefix = newFolder();
  await install(machine, prefix, "--global", "--prefix", prefix, source);
  await expectWorkingCommands(machine, join(prefix, "bin"));
}

let clone: string;
beforeAll(async () => {
  clone = await bareClone();
});

describe("a bare clone", () => {
  it("prints a brief on npm start, and builds only once", async () => {
    const args = ["--silent", "start", "--", "brief", "--json", "--file", "examples/long-conversation.jsonl"];
    const builtAt = () => statSync(join(clone, "apps/cli/dist/main.js")).mtimeMs;
    expect(JSON.parse(await thisNode.run(clone, "npm", ...args)).text).toContain("Rules in force");
    const first = builtAt();
    await currentNode.run(clone, "npm", ...args);
    expect(builtAt()).toBe(first);
  });

  it("installs globally from its folder", () => installGlobally(thisNode, clone));
});

describe("the root package's tarball", () => {
  let tarball: string;
  beforeAll(async () => {
    const folder = newFolder();
    tarball = join(folder, (await thisNode.run(clone, "npm", "pack", "--silent", "--pack-destination", folder)).trim());
  });

  it("passes publint", async () => {
    expect(await thisNode.run(root, tool("publint"), "run", tarball, "--strict")).not.toContain("Errors");
  });

  it.each(machines)("installs and runs on $name", async (machine) => {
    const project = await installRoot(machine, tarball);
    cpSync(join(root, "examples"), project, { recursive: true });
    expect(await machine.run(project, "node", "agent-loop.mjs")).toContain("Rules in force");

    // The SDKs are the checkout's, to save installing them. CC is the packed one.
    for (const name of ["ai", "openai", "@ai-sdk", "@anthropic-ai", "@langchain", "@openai"]) {
      symlinkSync(join(root, "node_modules", name), join(project, "node_modules", name));
    }
    const rule = "Never restart the production server";
    expect(await machine.run(project, "node", "langgraph.mjs")).toContain(rule);
    for (const name of ["ai-sdk", "anthropic", "openai-agents"]) {
      const output = await machine.run(project, "node", `${name}.mjs`);
      expect(output).toMatch(new RegExp(`held \\d of 15 messages.*${rule}`, "s"));
    }
  });
});

describe("the @cc packages", () => {
  const tarballs: Record<string, string> = {};
  beforeAll(async () => {
    await thisNode.run(clone, "npm", "run", "build");
    for (const { folder, manifest } of publicPackages()) {
      const tarball = join(newFolder(), `${folder}.tgz`);
      await thisNode.run(join(clone, "packages", folder), tool("pnpm"), "pack", "--out", tarball);
      tarballs[manifest.name] = tarball;
    }
  });

  it.each(publicPackages())("$manifest.name passes publint", async ({ manifest }) => {
    const report = await thisNode.run(root, tool("publint"), "run", tarballs[manifest.name] ?? "", "--strict");
    expect(report).not.toContain("Errors");
  });

  it.each(machines)("install and run on $name", async (machine) => {
    const dependencies = Object.fromEntries(Object.entries(tarballs).map(([name, path]) => [name, `file:${path}`]));
    // The overrides keep npm from asking the registry for a sibling.
    const project = newFolder({ dependencies, overrides: dependencies });
    await install(machine, project);
    await expectWorkingLibraries(machine, project, consumer);
  });
});

// Each of these installs the whole toolchain, so the two Nodes share them out.
describe("a git URL", () => {
  const url = () => `git+${pathToFileURL(clone)}`;
  it(`installs globally on ${thisNode.name}`, () => installGlobally(thisNode, url()));
  it(`installs into a project on ${currentNode.name}`, () => installRoot(currentNode, url()));
});
