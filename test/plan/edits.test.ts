import { readdirSync, rmSync } from "node:fs";
import { describeOperations, toolSets } from "@cc/core/operations";
import { type Op, openProject } from "@cc/project-context";
import { describe, expect, it } from "vitest";
import { openTools, workspace } from "./workspace.js";

const task = (name: string, ...depends_on: string[]): Op => ({ op: "task.add", name, depends_on });

function clocked() {
  const space = workspace();
  let time = Date.parse("2026-01-05T08:00:00Z");
  const passDays = (days: number) => {
    time += days * 86_400_000;
  };
  return { ...space, passDays, project: openProject({ root: space.root, now: () => new Date(time) }) };
}

describe("a batch", () => {
  it("makes no folder for a read, a dry run or a failure", async () => {
    const { root, project } = workspace();
    expect(await (await openTools({ root })).call("get_context")).toMatchObject({ version: "e3b0c44298fc" });
    expect(await project.commit([task("a")], { dryRun: true })).toMatchObject({
      version: "e3b0c44298fc",
      plan: { tasks: [{ id: "T001" }] },
    });
    await expect(project.commit([task("a"), { op: "note.remove", note_id: "N001" }])).rejects.toThrow(
      "Note not found: N001",
    );
    expect(readdirSync(root)).toEqual([]);
  });

  it("is refused when the plan has left the expected version", async () => {
    const { call } = await openTools({ root: workspace().root });
    const { version } = await call("update_vision", { vision: "a" });
    await call("add_note", { content: "b", expected_version: version });
    await expect(call("update_vision", { vision: "c", expected_version: version })).rejects.toMatchObject({
      code: "VERSION_CONFLICT",
    });
  });

  it("takes 1,000 ops and no more", async () => {
    const { project } = workspace();
    const ops = Array.from({ length: 1001 }, (_, n): Op => ({ op: "note.add", content: `note ${n}` }));
    await expect(project.commit(ops)).rejects.toThrow(/limit of 1,000/);
    expect((await project.commit(ops.slice(1))).plan.notes.at(-1)?.id).toBe("N1000");
    await expect(project.commit([{ op: "context.set", sketch: "a".repeat(8 << 20) }])).rejects.toThrow(
      /sketch is past the limit of 1,000,000 characters/,
    );
  });

  it("wipes nothing for null or an empty list, only for clear", async () => {
    const { root, project } = workspace();
    const { call } = await openTools({ root });
    await project.commit([
      task("a"),
      { op: "task.add", name: "b", goal: "c", assignee: "d", steps: [{ name: "e" }], depends_on: ["T001"] },
    ]);
    const { updated_at: _, ...before } = await call("list_tasks", { task_id: "T002" });
    const empty = { task_id: "T002", name: null, goal: null, assignee: null, status: null, steps: [], depends_on: [] };
    expect(await call("update_task", empty)).toMatchObject(before);
    await call("commit_updates", { ops: [{ op: "task.update", ...empty, goal: [] }] });
    await expect(call("update_task", { task_id: "T002", name: " " })).rejects.toThrow(/must not be blank/);
    expect(await call("list_tasks", { task_id: "T002" })).toMatchObject(before);
    expect(await call("update_task", { task_id: "T002", clear: ["steps", "depends_on"] })).toMatchObject({
      steps: [],
      depends_on: [],
    });
  });

  it.each(["../context", "..\\context", "/etc/passwd", "T001/../../context"])(
    "refuses the path %s as an id",
    async (id) => {
      const { root, project, snapshot } = workspace();
      await project.commit([task("a")]);
      const [before, { call }] = [snapshot(), await openTools({ root })];
      for (const tool of ["delete_task", "update_task", "list_tasks", "create_task", "claim_task"]) {
        await expect(call(tool, { task_id: id, name: "a", goal: "b", steps: [], agent_id: "c" })).rejects.toThrow(
          /Invalid task ID format.*T001/,
        );
      }
      await expect(project.commit([{ op: "rule.add", id, text: "a" }])).rejects.toThrow(/Invalid rule id/);
      expect(snapshot()).toEqual(before);
    },
  );

  it("unlinks the tasks of a removed milestone", async () => {
    const { project } = workspace();
    await project.commit([
      { op: "milestone.add", name: "a" },
      { op: "task.add", name: "b", milestone_id: "m1" },
    ]);
    expect((await project.commit([{ op: "milestone.remove", milestone_id: "M1" }])).plan).toMatchObject({
      tasks: [{ milestone: null }],
      problems: [],
    });
  });
});

describe("ids", () => {
  const adds: Op[] = [
    task("a"),
    { op: "note.add", content: "a" },
    { op: "reference.add", url: "a", note: "b" },
    { op: "milestone.add", name: "a" },
  ];
  const removes: Op[] = [
    { op: "task.remove", task_id: "T001" },
    { op: "note.remove", note_id: "N001" },
    { op: "reference.remove", reference_id: "R001" },
    { op: "milestone.remove", milestone_id: "M1" },
  ];

  it.each([true, false])("are never reused (in one batch: %s)", async (together) => {
    const { root } = workspace();
    const batches = together ? [[...adds, ...removes, ...adds]] : [adds, removes, adds];
    let ids: (string | null)[] = [];
    for (const batch of batches) ids = (await openProject({ root }).commit(batch)).changes.map(({ id }) => id);
    expect(ids.slice(-4)).toEqual(["T002", "N002", "R002", "M2"]);
    await expect(openProject({ root }).commit([{ op: "task.add", name: "a", task_id: "T1" }])).rejects.toThrow(
      /never reused/,
    );
  });

  it("are random digits on request, and tasks then keep the order of their creation", async () => {
    const { plan } = await workspace().project.commit([
      { op: "settings.set", ids: "random" },
      ...[..."abcdef"].map((name) => task(name)),
    ]);
    expect(plan.tasks.map(({ name }) => name).join("")).toBe("abcdef");
    for (const { id } of plan.tasks) expect(id).toMatch(/^T\d{6}$/);
  });
});

describe("dependencies", () => {
  it("block a task until they are done, and a missing one is reported and blocks nothing", async () => {
    const { project, path } = workspace();
    const last = async (...ops: Op[]) => (await project.commit(ops)).plan.tasks.at(-1);
    expect(await last(task("a"), task("b"), task("c", "t1", "T002"))).toMatchObject({
      ready: false,
      blocked_by: ["T001", "T002"],
    });
    expect(await last({ op: "task.update", task_id: "T001", status: "done" })).toMatchObject({ blocked_by: ["T002"] });
    rmSync(path("tasks/T002.yaml"));
    expect((await project.read()).tasks.at(-1)).toMatchObject({ ready: true });
    expect((await project.read()).problems).toMatchObject([{ kind: "missing_link", task_id: "T003", line: 5 }]);
    await expect(last(task("d", "T099"))).rejects.toThrow("Task not found: T099");
  });

  it("may not form a cycle, and one typed by hand is reported", async () => {
    const { project, write } = workspace();
    await project.commit([task("a"), task("b", "T001"), task("c", "T002")]);
    const close = (id: string) => project.commit([{ op: "task.update", task_id: "T001", depends_on: [id] }]);
    await expect(close("T003")).rejects.toThrow("T001 -> T003 -> T002 -> T001");
    await expect(close("t1")).rejects.toMatchObject({ code: "DEPENDENCY_CYCLE" });
    write("tasks/T001.yaml", "name: a\ndepends_on: T003\n");
    expect((await project.read()).problems).toMatchObject([{ kind: "cycle", line: 2 }]);
  });
});

describe("tidy", () => {
  it("shows a note ttl times, then archives it", async () => {
    const { project, read } = workspace();
    await project.commit([{ op: "note.add", content: "a", ttl: 10 }]);
    const ttls = [];
    for (let call = 0; call < 11; call++) ttls.push((await project.tidy()).plan.notes[0]?.ttl);
    expect(ttls).toEqual([9, 8, 7, 6, 5, 4, 3, 2, 1, 0, undefined]);
    expect(read("archive/notes.yaml")).toMatch(/^- id: N001\n {2}content: a\n {2}ttl: 0\n {2}archived_at: '/);
  });

  it("archives a task a week after it was finished, and keeps ten at most", async () => {
    const { project, passDays } = clocked();
    await project.commit([task("old"), task("waiting", "T001")]);
    passDays(30);
    await project.commit([{ op: "task.update", task_id: "T001", status: "done" }]);
    expect((await project.tidy()).archived.tasks).toEqual([]);
    passDays(8);
    await project.commit(Array(11).fill({ op: "task.add", name: "a", status: "done" }));
    expect(await project.tidy()).toMatchObject({ archived: { tasks: ["T001", "T003"] }, plan: { problems: [] } });
  });

  it("shows the age of presence and of work, and drops agents silent for a week", async () => {
    const { project, passDays } = clocked();
    await project.commit([
      { op: "presence.set", agent_id: "PeerA", status: "busy" },
      { op: "milestone.add", name: "a", status: "active" },
      { op: "task.add", name: "a", status: "active" },
    ]);
    passDays(8);
    const { agents, diagnostics } = await project.read();
    expect(agents).toMatchObject([{ id: "peer-a", age_seconds: 8 * 86_400, stale: true }]);
    expect(diagnostics.top_issues.map(({ id }) => id)).toEqual([
      "ACTIVE_MILESTONE_STALE",
      "ACTIVE_TASK_STALE",
      "SKETCH_MISSING",
    ]);
    expect(await project.tidy({ agents: true })).toMatchObject({ agents: ["peer-a"], plan: { agents: [] } });
  });
});

describe("rules and settings", () => {
  it("keeps a rule in a file of its own", async () => {
    const { project, read } = workspace();
    await project.commit([{ op: "rule.add", id: "r1", text: "Don't touch: legacy", deny_paths: ["**/legacy/**"] }]);
    expect(read("rules/r1.yaml")).toBe("id: r1\ntext: \"Don't touch: legacy\"\ndeny_paths:\n- '**/legacy/**'\n");
    await project.commit([{ op: "rule.update", id: "r1", deny_paths: [], deny_commands: ["rm *"] }]);
    expect((await project.readConfig()).rules).toMatchObject([{ deny_paths: [], deny_commands: ["rm *"] }]);
    expect((await project.commit([{ op: "rule.remove", id: "r1" }])).plan.rules).toEqual([]);
  });

  it("reads cc.yaml, and reports a bad value or a misspelled guard without losing the rest", async () => {
    const { project } = workspace({
      "cc.yaml":
        "budget: lots\ntiers: {core: 2}\nauto_cleanup: no\nids: Random\nintents:\n- name: Bug\n  description: A fault\n",
      "rules/style.yml": "text: Use tabs\ndeny_path: src/**\n",
    });
    expect(await project.readConfig()).toEqual({
      rules: [{ id: "style", text: "Use tabs", deny_paths: [], deny_commands: [] }],
      settings: {
        tiers: { core: 2 },
        auto_cleanup: false,
        ids: "random",
        intents: [{ name: "Bug", description: "A fault", tier: "turn" }],
      },
      problems: [expect.objectContaining({ file: "context/cc.yaml", line: 1 }), expect.objectContaining({ line: 2 })],
    });
  });

  it("are out of an agent's reach", async () => {
    const { call } = await openTools({ root: workspace().root });
    for (const op of ["rule.add", "settings.set"]) {
      await expect(call("commit_updates", { ops: [{ op, text: "a" }] })).rejects.toThrow(`Unsupported op: ${op}`);
    }
  });
});

describe("tools", () => {
  it("take a step that is just a name", async () => {
    const { call } = await openTools({ root: workspace().root });
    await call("commit_updates", { ops: [{ op: "task.add", name: "a", steps: ["b"] }] });
    expect(await call("list_tasks")).toMatchObject([{ steps: [{ id: "S1", name: "b", status: "pending" }] }]);
  });

  it("filter and page the task list", async () => {
    const { root, project } = workspace();
    await project.commit([task("a"), task("b", "T001"), task("c"), task("d")]);
    const { call } = await openTools({ root });
    expect(await call("list_tasks", { ready: true, offset: 1, limit: 1 })).toMatchObject([{ id: "T003" }]);
    await expect(call("list_tasks", { status: "soon" })).rejects.toThrow(
      "Invalid status: soon. Use planned, active, done, parked or cancelled.",
    );
  });

  it("cost at most 1,500 tokens in the compact set", () => {
    const listed = describeOperations(toolSets.compact).map(({ outputSchema: _, ...tool }) => tool);
    expect(Math.ceil(JSON.stringify({ tools: listed }).length / 4)).toBeLessThanOrEqual(1500);
  });
});
