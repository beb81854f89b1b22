import { cpSync } from "node:fs";
import { join } from "node:path";
import { estimateTokens } from "@cc/core/internal";
import type { ClaimReply, PlanReply } from "@cc/core/operations";
import type { Op, Task } from "@cc/project-context";
import { describe, expect, it } from "vitest";
import { openTools, type Reply, tempFolder, workspace } from "./workspace.js";

const task = (name: string, more: object = {}): Op => ({ op: "task.add", name, ...more });
const MINUTE = 60_000;

/** A plan, and a way to open more checkouts of it that share its database and clock. */
async function planned(...ops: Op[]) {
  const database = join(tempFolder(), "cc.db");
  const clock = { ms: Date.parse("2026-01-05T08:00:00Z") };
  async function open(space: ReturnType<typeof workspace>) {
    const { cc, call } = await openTools({ root: space.root, database, now: () => new Date(clock.ms++) });
    const claim = (agent_id: string, more: object = {}) => call<ClaimReply>("claim_task", { agent_id, ...more });
    const agent = <T = Reply>(name: string, input: object = {}, session = "talk") =>
      call<T>(name, input, { tools: "all", session });
    const commit = (...batch: object[]) => call("commit_updates", { ops: batch });
    const show = (task_id: string) => call<Task>("list_tasks", { task_id });
    const brief = async () => (await cc.session("reader").brief()).text;
    return { ...space, cc, call, claim, agent, commit, show, brief };
  }
  const first = await open(workspace());
  if (ops.length > 0) await first.cc.project.commit(ops);
  const worktree = () => {
    const space = workspace();
    cpSync(first.path(""), space.path(""), { recursive: true });
    return open(space);
  };
  return { ...first, clock, worktree };
}

describe("priority and labels", () => {
  it("decide which task is offered", async () => {
    const { claim } = await planned(
      { op: "milestone.add", name: "Payments" },
      task("a", { priority: "low", labels: "docs" }),
      task("b"),
      task("c", { milestone_id: "payments" }),
      task("d", { priority: "P1" }),
    );
    const offered = async (within = {}) => (await claim("x", within)).task?.name;
    expect(await offered({ label: "DOCS" })).toBe("a");
    expect(await offered({ milestone_id: "Payments" })).toBe("c");
    expect([await offered(), await offered(), await offered()]).toEqual(["d", "b", undefined]);
    await expect(claim("x", { milestone_id: "Paymnts" })).rejects.toMatchObject({ code: "MILESTONE_NOT_FOUND" });
  });

  it.each([
    ["priority: HIGH\nlabels: [api, db]", "high"],
    ["Priority: p1\nLabels: api, db", "high"],
    ["priority: Urgent\nlabels:\n  - api\n  - db\n  - API", "high"],
    ["priority: 3\nlabels: api，db", "low"],
  ])("read as typed by hand: %j", async (lines, priority) => {
    const { tasks, problems } = await workspace({ "tasks/T001.yaml": `name: a\n${lines}\n` }).project.read();
    expect({ tasks, problems }).toMatchObject({ tasks: [{ priority, labels: ["api", "db"] }], problems: [] });
  });

  it("leave a task listed when they cannot be read", async () => {
    const { tasks, problems } = await workspace({ "tasks/T001.yaml": "name: a\npriority: soonish\n" }).project.read();
    expect(tasks).toMatchObject([{ name: "a", priority: "normal" }]);
    expect(problems).toMatchObject([{ file: "context/tasks/T001.yaml", line: 2, fix: "Use normal, high or low." }]);
  });
});

describe("a parked or cancelled task", () => {
  it.each([
    ["task.park", "planned", "parked"],
    ["task.cancel", "done", "cancelled"],
  ])("after %s is not offered, holds up its dependents aloud, and can be reopened", async (op, status, state) => {
    const { claim, commit, call, read, brief } = await planned(task("a"), task("b", { depends_on: ["T001"] }));
    await claim("x");
    expect((await commit({ op, task_id: "T001", reason: "No keys yet" })).warnings).toContain(
      "Still waiting for T001: T002.",
    );
    expect(read("tasks/T001.yaml")).toContain(`status: ${status}\n${state}: No keys yet\n`);
    const stalled = new RegExp(`T002 waits for T001.*${state}`);
    expect(await claim("y")).toMatchObject({ claimed: false, reason: expect.stringMatching(stalled) });
    expect(await brief()).toMatch(stalled);
    expect(await brief()).not.toContain("Done:");
    await call("update_task", { task_id: "T001", status: "planned" });
    expect(await claim("y")).toMatchObject({ claimed: true, task: { id: "T001", [state]: null } });
  });
});

describe("a batch", () => {
  const plan = [
    { op: "milestone.add", name: "Payments", ref: "m" },
    { op: "task.add", name: "a", milestone_id: "$m", ref: "a" },
    { op: "task.add", name: "b", milestone_id: "$m", depends_on: ["$a"], ref: "b" },
    { op: "task.log", task_id: "$b", text: "Start from the fixtures" },
  ];

  it("lays out a whole plan with refs", async () => {
    const { agent, show } = await planned();
    const { changes } = await agent("commit_updates", { ops: plan });
    expect(changes).toEqual([
      { id: "M1", ref: "m" },
      { id: "T001", ref: "a" },
      { id: "T002", ref: "b" },
      { id: "T002" },
    ]);
    expect(await show("T002")).toMatchObject({ milestone: "M1", blocked_by: ["T001"], log: [{}] });
  });

  it.each([
    [{ op: "task.add", name: "c", depends_on: ["$z"] }, /No earlier op has the ref z.*op 5 of 5/],
    [{ op: "task.add", name: "c", ref: "a" }, /ref a is taken.*op 5 of 5/],
    [{ op: "task.add", name: "c", url: "x" }, /no field url.*reference\.add.*Use task_id, name.*op 5 of 5/],
  ])("names the op that fails, and changes nothing: %j", async (op, message) => {
    const { commit, snapshot } = await planned();
    await expect(commit(...plan, op)).rejects.toThrow(message);
    expect(snapshot()).toEqual({});
  });

  it("stores text under the name that was plainly meant", async () => {
    const { agent, show } = await planned(task("a"));
    const misnamed = { title: "b", description: "Orders get paid", dependencies: ["T001"] };
    await agent("commit_updates", { ops: [{ op: "task.add", ...misnamed, content: "", ttl: 0 }] });
    await agent("create_task", misnamed);
    for (const id of ["T002", "T003"])
      expect(await show(id)).toMatchObject({ name: "b", goal: "Orders get paid", depends_on: ["T001"] });
  });

  it("takes a blank field for an absent one, and empties it only with clear", async () => {
    const { agent, call } = await planned({ op: "context.set", vision: "A shop" }, task("a", { goal: "Sell" }));
    const blanks = [
      { op: "context.set", sketch: "One server", vision: "" },
      { op: "task.update", task_id: "T001", name: "", goal: " ", priority: "high" },
    ];
    await agent("commit_updates", { ops: blanks });
    expect(await call("get_plan")).toMatchObject({ vision: "A shop", tasks: [{ name: "a", goal: "Sell" }] });
    await agent("commit_updates", { ops: [{ op: "context.set", clear: ["vision"] }] });
    expect(await call("get_plan")).toMatchObject({ vision: null, sketch: "One server" });
  });

  it("is refused when a field is no longer what its sender saw", async () => {
    const { commit } = await planned(task("a"));
    await commit({ op: "task.update", task_id: "T001", name: "b", expect: { name: "a" } });
    await commit({ op: "task.update", task_id: "T001", priority: "low", expect: { priority: "normal" } });
    await expect(commit({ op: "task.remove", task_id: "T001", expect: { name: "a" } })).rejects.toMatchObject({
      code: "VERSION_CONFLICT",
      message: expect.stringContaining("T001 has changed since it was read (name)"),
    });
  });
});

describe("an edit of a task", () => {
  it("keeps the status and acceptance of the steps that stay", async () => {
    const steps = [{ name: "Route", acceptance: "200", status: "done" }, { name: "Verify" }];
    const { commit, show } = await planned(task("a", { steps }));
    await commit({ op: "task.update", task_id: "T001", steps: [{ name: "Design" }, { name: "route" }, "Verify"] });
    expect((await show("T001")).steps).toMatchObject([
      { id: "S3", status: "pending" },
      { id: "S1", acceptance: "200", status: "done" },
      { id: "S2", name: "Verify" },
    ]);
  });

  it("brings it back from the archive", async () => {
    const { call, clock, snapshot, claim } = await planned(task("a", { status: "done" }));
    clock.ms += 8 * 24 * 60 * MINUTE;
    expect(await call("tidy")).toMatchObject({ archived: { tasks: ["T001"] } });
    await call("update_task", { task_id: "T001", status: "planned" });
    expect(Object.keys(snapshot())).toEqual(["context.yaml", "tasks/T001.yaml"]);
    expect(await claim("x")).toMatchObject({ claimed: true });
  });

  it("takes a removed one out of those that wait for it, and names them", async () => {
    const { call } = await planned(task("a"), task("b", { depends_on: ["T001"] }));
    expect(await call("delete_task", { task_id: "T001" })).toMatchObject({
      warnings: ["No longer waiting for T001: T002."],
    });
    expect(await call("get_plan")).toMatchObject({ tasks: [{ depends_on: [], ready: true }], problems: [] });
  });
});

describe("a claim", () => {
  it.each(["a tool call", "a message", "an edit of the task"])("is renewed by %s", async (work) => {
    const { cc, agent, claim, commit, clock } = await planned(task("a"));
    await agent("claim_task", { agent_id: "x" });
    for (let turn = 0; turn < 4; turn++) {
      clock.ms += 10 * MINUTE;
      if (work === "a tool call") await agent("list_tasks");
      else if (work === "a message") await cc.session("talk").observe({ role: "assistant", text: `Step ${turn}` });
      else await commit({ op: "task.log", task_id: "T001", text: `Step ${turn}` });
      expect(await claim("y")).toMatchObject({ claimed: false });
    }
    clock.ms += 10 * MINUTE;
    await agent("list_tasks", {}, "another talk");
    clock.ms += 6 * MINUTE;
    expect(await claim("y")).toMatchObject({ claimed: true });
  });

  it("belongs to one conversation, whose end releases it", async () => {
    const { cc, agent } = await planned(task("a"));
    const claim = (session: string, more = {}) =>
      agent("claim_task", { agent_id: "claude", task_id: "T001", ...more }, session);
    expect(await claim("one")).toMatchObject({ claimed: true });
    expect(await claim("two")).toMatchObject({ reason: "claude holds T001 in another conversation." });
    expect(await claim("two", { release: true })).toMatchObject({ released: false });
    await cc.session("one").end();
    expect(await claim("two")).toMatchObject({ claimed: true });
  });

  it("hands the log, the dead ends and the steps to the next holder in another checkout", async () => {
    const { agent, clock, worktree } = await planned(task("a", { steps: ["Route", "Verify"] }));
    const other = await worktree();
    await agent("claim_task", { agent_id: "x" });
    await agent("update_task", { task_id: "T001", status: "active", step_id: "S1", step_status: "done" });
    await agent("commit_updates", { ops: [{ op: "task.log", task_id: "T001", text: "Only the check is left" }] });
    await agent("remember", { action: "dead_end", text: "Polling hits the rate limit" });
    clock.ms += 16 * MINUTE;
    expect((await other.agent("claim_task", { agent_id: "y" }, "next")).task).toMatchObject({
      steps: [{ status: "done" }, { status: "pending" }],
      log: ["2026-01-05 x: Only the check is left", "2026-01-05 x: Dead end: Polling hits the rate limit"],
    });
    await other.agent("update_task", { task_id: "T001", status: "done", outcome: "Signed" }, "next");
    expect(other.read("tasks/T001.yaml")).toMatch(/outcome: Signed.*Only the check.*Polling/s);
  });

  it("looks the same in every view and checkout, as does the finished task", async () => {
    const here = await planned(task("a", { steps: ["Route", "Verify"] }), task("b", { depends_on: ["T001"] }));
    const there = await here.worktree();
    await here.claim("x");
    const step = { task_id: "T001", step_id: "S1", step_status: "done" };
    const held = { holder: "x", ready: false, current_step: "S2" };
    expect(await here.call("update_task", step)).toMatchObject(held);
    for (const { call, show, brief } of [here, there]) {
      expect([(await call<PlanReply>("get_plan")).tasks[0], await show("T001")]).toMatchObject([held, held]);
      expect(await brief()).toContain("T001 a, step 2 of 2 (Verify), held by x");
    }
    await here.call("update_task", { task_id: "T001", status: "done" });
    for (const { call, brief } of [here, there]) {
      expect((await call<PlanReply>("get_plan")).tasks).toMatchObject([{ status: "done" }, { ready: true }]);
      expect(await brief()).toMatch(/Ready: T002 b.*Done: T001 a/s);
    }
    expect(await there.claim("y")).toMatchObject({ next_step: expect.stringContaining("Merge the work on T001") });
  });

  it("goes back to its conversation when a person undoes done", async () => {
    const { cc, agent, call, claim } = await planned(task("a"));
    await agent("claim_task", { agent_id: "x" });
    for (const status of ["done", "active"]) await call("update_task", { task_id: "T001", status });
    expect(await claim("x", { task_id: "T001" })).toMatchObject({ claimed: true });
    await cc.session("talk").end();
    expect(await claim("y")).toMatchObject({ claimed: true });
  });
});

describe("recall", () => {
  it("finds tasks, their logs, the whole sketch and notes that have aged out", async () => {
    const sketch = `${"One server behind a proxy. ".repeat(150)}Invoices go to the ledger.`;
    const { agent, call, brief, clock } = await planned(
      { op: "context.set", sketch },
      task("Webhooks", { status: "done", outcome: "Orders are marked paid" }),
      task("Refunds"),
      { op: "task.log", task_id: "T002", text: "The sandbox rejects partial amounts" },
      { op: "note.add", content: "Polling hits the rate limit", ttl: 10 },
      { op: "note.add", content: "Prices are in cents", keep: true },
    );
    clock.ms += 8 * 24 * 60 * MINUTE;
    for (let count = 0; count < 11; count++) await call("tidy");
    expect(await call("get_plan")).toMatchObject({ notes: [{ id: "N002", keep: true, ttl: 100 }], tasks: [{}] });
    expect(await brief()).toMatch(/Sketch.*One server/);
    expect(await brief()).not.toContain("Polling");
    const first = async (query: string) => (await agent<{ results: Reply[] }>("recall", { query })).results[0];
    expect(await first("rate limit")).toMatchObject({ kind: "note", id: "N001" });
    expect(await first("orders paid")).toMatchObject({ kind: "task", id: "T001" });
    expect(await first("T002")).toMatchObject({ kind: "task", id: "T002" });
    expect(await first("partial amounts")).toMatchObject({ id: "T002", text: expect.stringContaining("sandbox") });
    expect(await first("sketch")).toMatchObject({ kind: "sketch", text: expect.stringContaining(sketch) });
  });
});

describe("replies to an agent", () => {
  const tokens = (reply: unknown) => estimateTokens(JSON.stringify(reply));
  const long = "A long account of what is to be done, and why. ".repeat(40);
  const many = (count: number) => Array.from({ length: count }, (_, n) => task(`Task ${n}`, { goal: long }));

  it("stay under 150 tokens for a write", async () => {
    const { agent } = await planned();
    const writes: [string, object][] = [
      ["commit_updates", { ops: many(60) }],
      ["create_task", { name: long, goal: long, steps: [long, "b"], labels: long.split(" ").slice(0, 30) }],
      ["update_task", { task_id: "T061", status: "done", outcome: long }],
      ["create_milestone", { name: long, description: long }],
      ["complete_milestone", { milestone_id: "M1", outcomes: long }],
      ["add_note", { content: long }],
      ["add_reference", { url: "a.ts", note: long }],
      ["update_vision", { vision: long }],
      ["update_sketch", { sketch: long }],
      ["update_my_status", { agent_id: "x", status: long }],
    ];
    for (const [name, input] of writes) expect(tokens(await agent(name, input)), name).toBeLessThan(150);
  });

  it("page a list of short rows, except in the ccontext set", async () => {
    const { agent, call } = await planned(...many(60));
    const page = await agent<Reply[]>("list_tasks");
    expect(page[0]).toEqual({ id: "T001", name: "Task 0", status: "planned", ready: true });
    expect(page.slice(50)).toEqual([{ more: "10 more of 60. For the next page, pass offset 50." }]);
    expect(await agent("list_tasks", { offset: 50 })).toHaveLength(10);
    expect(await call("list_tasks", {}, { tools: "ccontext" })).toMatchObject(Array(60).fill({ goal: long }));
  });
});

describe("a secret", () => {
  const token = `ghp_${"a1B2c3D4e5F6".repeat(3)}`;

  it.each([
    ["add_note", { content: `Deploy with ${token}` }],
    ["add_reference", { url: `https://ann:${token}@example.com/a`, note: "The mirror" }],
    ["create_task", { name: "b", goal: "c", steps: [{ name: `Use ${token}` }] }],
    ["update_sketch", { sketch: `CI has ${token}` }],
    ["commit_updates", { ops: [{ op: "task.log", task_id: "T001", text: `Tried ${token}` }] }],
  ])("in %s is redacted, and the reply says so", async (name, input) => {
    const { call, snapshot } = await planned(task("a"));
    for (const tools of ["all", "ccontext"] as const)
      expect(JSON.stringify(await call(name, input, { tools }))).toMatch(/A secret in \w+ was replaced/);
    expect(JSON.stringify([snapshot(), await call("get_plan")])).not.toContain(token);
  });
});
