import { existsSync, rmSync } from "node:fs";
import { describeFailure, describeOperations, toolSets } from "@cc/core/operations";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { describe, expect, it, onTestFinished } from "vitest";
import { type Call, randomCalls } from "./random-calls.js";
import { fromRepository, openTools, type Reply, realFixture, realWorkspace, workspace } from "./workspace.js";

const command = fromRepository(".cache/ccontext/bin/ccontext-mcp");
const available = existsSync(command) || process.env.CI === "true";
const seeds = [1, 2, 3];

async function startOriginal(root: string) {
  const client = new Client({ name: "test", version: "0" });
  await client.connect(new StdioClientTransport({ command, env: { CCONTEXT_ROOT: root }, stderr: "ignore" }));
  onTestFinished(() => client.close());
  const call = async (request: Call): Promise<Reply> => {
    const { content, isError } = await client.callTool({ ...request });
    const [{ text }] = content as [{ text: string }];
    return isError ? { error: text } : JSON.parse(text);
  };
  return { client, call };
}

async function startOurs(root: string) {
  const { call } = await openTools({ root });
  return (request: Call) => call(request.name, request.arguments).catch((error): Reply => describeFailure(error));
}

const wordedFreely = new Set(["message", "suggestion", "why", "example", "tip", "hints", "warnings", "next_step"]);
const contractError =
  /^(?:\w+ not found|Task already exists|Invalid (?:task ID format|(?:step )?status)|Unsupported op): [\w.-]*\w|^ttl must be between \d+ and 100/;

/** A reply cut down to the fields of `model`, with prose reduced to its type and, unless `exact`, times too. */
function comparable(value: unknown, model: unknown, exact: boolean, key = ""): unknown {
  if (value === undefined || value === null) return value;
  if (wordedFreely.has(key) || (!exact && /^(?:version|contract)$|_at$/.test(key))) return typeof value;
  if (key === "error") return contractError.test(String(model)) ? contractError.exec(String(value))?.[0] : "refused";
  if (key === "summary" && !/[A-Z]\d|presence/.test(String(model))) return typeof value;
  if (Array.isArray(value)) return value.map((item, index) => comparable(item, (model as unknown[])?.[index], exact));
  if (typeof value !== "object" || !model) return value;
  // These must also be absent where the original has none.
  const names = new Set([...Object.keys(model), "error", "next_step", "hints", "warnings", "getting_started"]);
  const field = (name: string) => comparable((value as Reply)[name], (model as Reply)[name], exact, name);
  return Object.fromEntries([...names].map((name) => [name, field(name)]));
}

function expectAlike(ours: unknown, theirs: unknown, exact: boolean, context: unknown): void {
  expect(comparable(ours, theirs, exact), JSON.stringify(context)).toEqual(comparable(theirs, theirs, exact));
}

describe.skipIf(!available)(
  "beside ccontext-mcp 0.1.12 (run .ci/install-ccontext to get it)",
  { timeout: 300_000 },
  () => {
    it("offers every tool and argument of the original, and requires no more", async () => {
      const { tools } = await (await startOriginal(workspace().root)).client.listTools();
      expect(tools.map(({ name }) => name).sort()).toEqual([...toolSets.ccontext].sort());
      for (const { name, inputSchema } of tools) {
        const ours = describeOperations([name])[0]?.inputSchema;
        expect(Object.keys(ours?.properties ?? {})).toEqual(
          expect.arrayContaining(Object.keys(inputSchema.properties ?? {})),
        );
        expect(ours?.required ?? []).toEqual(inputSchema.required ?? []);
      }
    });

    it.each(seeds)("gives the same replies to random calls (seed %i)", async (seed) => {
      const [mine, other] = [workspace(), workspace()];
      const [ours, original] = [await startOurs(mine.root), await startOriginal(other.root)];
      for (const [index, call] of randomCalls(seed, 250).entries()) {
        const { tasks } = await mine.project.read();
        // Deliberate: we unlink the tasks of a removed milestone.
        if (call.name === "remove_milestone" && tasks.some((task) => task.milestone === call.arguments.milestone_id))
          continue;
        // Deliberate: we never reuse an id. Without these files we no longer know which ones there were.
        if (/\.remove.*\.add/.test(JSON.stringify(call))) continue;
        for (const name of ["retired-ids.txt", "archive/notes.yaml", "archive/references.yaml"]) {
          rmSync(mine.path(name), { force: true });
        }
        const [reply, expected] = await Promise.all([ours(call), original.call(call)]);
        expectAlike(reply, expected, false, { index, call });
      }
    });

    it.each(seeds)("takes turns with it on one folder, and both give one version (seed %i)", async (seed) => {
      const { root } = workspace();
      const [ours, original] = [await startOurs(root), await startOriginal(root)];
      const reads: Call[] = [
        { name: "list_tasks", arguments: { include_archived: true } },
        { name: "get_presence", arguments: {} },
      ];
      for (const [index, call] of randomCalls(100 + seed, 120).entries()) {
        await (index % 2 === 0 ? ours(call) : original.call(call));
        if (index % 3 > 0) continue;
        for (const read of reads) expectAlike(await ours(read), await original.call(read), true, { index, call });
        // get_context ages the notes, so ours reads what the original's call left.
        const { version, context } = await original.call({ name: "get_context", arguments: {} });
        const { tasks_summary: _, active_task: __, milestones, ...outline } = context as Reply;
        const { hints: _hints, warnings: _warnings, ...plan } = await ours({ name: "get_plan", arguments: {} });
        expectAlike(plan, { version, ...outline }, true, { index, call });
        expect(plan.milestones).toEqual(expect.arrayContaining(milestones as unknown[]));
      }
    });

    it("gives the same version for files that people typed", async () => {
      const own =
        "own: [1.0, 1.5e+20, 1e3, 010, 1_000, 12:30, yes, ~, 2025-01-02, 2025-01-02 3:04:05.50 +9, é😀]\non: &a {1: x}\n";
      const task = `id: T1\nname: a\ngoal: b\nsteps: []\n${own}more:\n  <<: *a\n`;
      const { root, project } = workspace({
        "context.yaml": `vision: >\n  a\n  b\n${own}`,
        "tasks/T1.yaml": task,
        "tasks/T2.yaml": "a: [",
      });
      const ops = [{ op: "note.add", content: "a" }];
      const { version } = await (await startOriginal(root)).call({
        name: "commit_updates",
        arguments: { ops, dry_run: true },
      });
      expect((await project.read()).version).toBe(version);
    });

    it.skipIf(!existsSync(realFixture))(
      "leaves the real fixture (absent outside its workplace) with one version",
      async () => {
        const request = { name: "get_context", arguments: {} };
        const expected = await (await startOriginal(realWorkspace().root)).call(request);
        const reply = await (await startOurs(realWorkspace().root))(request);
        expect(reply.version).toBe(expected.version);
        // Deliberate: the original hides T010 for its status, in_progress.
        const { tasks_summary: _, active_task: __, ...context } = expected.context as Reply;
        expectAlike(reply.context, context, true, request);
      },
    );
  },
);
