import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gitAttributeLines, gitIgnoreLines, type Op } from "@cc/project-context";
import { describe, expect, it } from "vitest";
import { bundle } from "./bundle.js";
import { openTools, tempFolder, workspace } from "./workspace.js";

const driver = await bundle("driver-process.ts");

async function repository({ withDriver = true, ids = "sequential" as "sequential" | "random" } = {}) {
  const space = workspace({ ".gitignore": gitIgnoreLines.join("\n"), ".gitattributes": gitAttributeLines.join("\n") });
  const env = { PATH: process.env.PATH, HOME: tempFolder(), GIT_CONFIG_NOSYSTEM: "1", GIT_EDITOR: "true" };
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
  const git = (...args: string[]) =>
    spawnSync("git", [...identity, ...args], { cwd: space.root, env, encoding: "utf8" });
  const save = async (change: Op[] | (() => unknown)) => {
    await (Array.isArray(change) ? space.project.commit(change) : change());
    git("add", "-A");
    expect(git("commit", "-m", "change").status).toBe(0);
  };
  git("init", "-b", "main");
  if (withDriver) git("config", "merge.ccx.driver", `"${process.execPath}" "${driver}" %O %A %B %P`);
  await save([
    { op: "milestone.add", name: "Base" },
    { op: "note.add", content: "base" },
  ]);
  await save([
    { op: "task.add", name: "base", steps: [{ name: "a" }, { name: "b" }] },
    { op: "settings.set", ids },
  ]);
  const merge = async (ours: Parameters<typeof save>[0], theirs: typeof ours, verb = "merge") => {
    git("checkout", "-b", "other");
    await save(theirs);
    git("checkout", "main");
    await save(ours);
    return git(verb, "other");
  };
  return { ...space, git, save, merge };
}

const adding = (label: string): Op[] => [
  { op: "task.add", name: label },
  { op: "note.add", content: label },
];

describe("two branches each add a task and a note", () => {
  it.each([
    { ids: "random", withDriver: true, verb: "merge", clean: true },
    { ids: "random", withDriver: false, verb: "merge", clean: false },
    { ids: "sequential", withDriver: true, verb: "merge", clean: false },
    { ids: "sequential", withDriver: false, verb: "merge", clean: false },
    { ids: "sequential", withDriver: true, verb: "rebase", clean: false },
  ] as const)("keeps all four in a $verb with $ids ids (driver: $withDriver)", async ({ clean, verb, ...options }) => {
    const { project, merge } = await repository(options);
    expect((await merge(adding("ours"), adding("theirs"), verb)).status === 0).toBe(clean);
    if (!clean) {
      expect((await project.read()).problems[0]).toMatchObject({
        kind: "conflict",
        fix: expect.stringContaining("--fix"),
      });
      await project.repairIds();
    }
    const { tasks, notes, problems } = await project.read();
    expect(problems).toEqual([]);
    expect(tasks.map(({ name }) => name).sort()).toEqual(["base", "ours", "theirs"]);
    expect(notes.map(({ content }) => content).sort()).toEqual(["base", "ours", "theirs"]);
    expect(new Set([...tasks, ...notes].map(({ id }) => id)).size).toBe(6);
  });
});

describe("repairIds", () => {
  const chain = (side: string, last: string): Op[] => [
    { op: "milestone.add", name: side },
    { op: "task.add", name: `${side} first`, milestone_id: "M2" },
    { op: "task.add", name: `${side} second`, milestone_id: "M2", depends_on: ["T002"] },
    { op: "task.add", name: `${side} third`, task_id: last, depends_on: ["T003", "T001"] },
  ];

  it.each([true, false])("makes each link follow the record that its branch meant (driver: %s)", async (withDriver) => {
    const { project, merge, snapshot } = await repository({ withDriver });
    await merge(chain("ours", "T010"), chain("theirs", "T011"));
    const before = snapshot();
    const preview = await project.repairIds({ dryRun: true });
    expect(snapshot()).toEqual(before);
    expect(await project.repairIds()).toEqual(preview);
    expect(preview).toEqual([
      { from: "T002", to: "T012", updated: ["T013"], unsure: [] },
      { from: "T003", to: "T013", updated: ["T011"], unsure: [] },
      { from: "M2", to: "M3", updated: ["T012", "T013"], unsure: [] },
    ]);
    const { tasks, problems } = await project.read();
    expect(problems).toEqual([]);
    expect(tasks.slice(1).map((task) => [task.name, task.milestone, ...task.depends_on].join(" "))).toEqual([
      "ours first M2",
      "ours second M2 T002",
      "ours third  T003 T001",
      "theirs third  T013 T001",
      "theirs first M3",
      "theirs second M3 T012",
    ]);
    expect(await project.repairIds()).toEqual([]);
  });

  it("says which links it cannot place where there is no history", async () => {
    const { project } = workspace({
      "context.yaml": "milestones:\n- {id: M1, name: a}\n- {id: M1, name: b}\nnotes:\n- content: typed\n",
      "tasks/T001.yaml": "id: T001\nname: a\nmilestone: M1\n",
      "tasks/T001 copy.yaml": "id: T001\nname: b\n",
      "tasks/T005.yaml": "id: T001\nname: c\n",
    });
    expect((await project.read()).problems.map(({ kind }) => kind)).toEqual(Array(4).fill("duplicate_id"));
    expect(await project.repairIds()).toMatchObject([
      { from: "T001", to: "T006" },
      { from: "M1", to: "M2", updated: [], unsure: ["T001"] },
      { from: "", to: "N001" },
      { from: "T001", to: "T005" },
    ]);
    expect((await project.read()).problems).toEqual([]);
  });
});

describe("the merge driver", () => {
  it("merges neighbouring fields, ages and times, and keeps both sides' comments", async () => {
    const { project, merge, read, write } = await repository();
    const side = (step_id: string, ages: number) => async () => {
      await project.commit([
        { op: "task.step", task_id: "T001", step_id, step_status: "done" },
        { op: "note.add", content: step_id },
      ]);
      write("context.yaml", read("context.yaml").replace("- id: N002", `# about ${step_id}\n$&`));
      for (let count = 0; count < ages; count++) await project.tidy();
    };
    expect((await merge(side("S1", 1), side("S2", 3))).status).toBe(0);
    const { tasks, notes } = await project.read();
    expect(tasks[0]?.progress).toBe(1);
    expect(notes.map(({ id, content, ttl }) => `${id} ${content} ${ttl}`)).toEqual([
      "N001 base 27",
      "N002 S1 29",
      "N003 S2 27",
    ]);
    expect(read("context.yaml")).toMatch(/# about S1\n- id: N002[\s\S]*# about S2\n- id: N003/);
  });

  it("lets a removal win over mere ageing", async () => {
    const { project, merge } = await repository();
    expect((await merge(() => project.tidy(), [{ op: "note.remove", note_id: "N001" }])).status).toBe(0);
    expect((await project.read()).notes).toEqual([]);
  });

  it("marks only the lines on which the branches disagree, and the repair leaves those to a person", async () => {
    const { project, merge, read } = await repository();
    const saying = (content: string): Op[] => [
      { op: "note.update", note_id: "N001", content },
      { op: "reference.add", url: content, note: "x" },
    ];
    const { status, stderr } = await merge(saying("ours"), saying("theirs"));
    expect(status).toBe(1);
    expect(stderr).toContain("both branches changed notes N001 content");
    const marked = read("context.yaml");
    expect(marked).toContain("<<<<<<< ours\n  content: ours\n=======\n  content: theirs\n>>>>>>> theirs\n");
    expect(marked).toMatch(/R001\n {2}url: ours[\s\S]*R002\n {2}url: theirs/);
    await project.repairIds();
    expect(read("context.yaml")).toBe(marked);
  });
});

describe("a checkout", () => {
  it("keeps what git pull brought while a server ran", async () => {
    const { root, git, save } = await repository();
    const clone = join(tempFolder(), "clone");
    git("clone", root, clone);
    const { call } = await openTools({ root: clone });
    await call("update_task", { task_id: "T001", status: "active" });
    git("-C", clone, "checkout", ".");
    await save([
      { op: "task.update", task_id: "T001", name: "BASE" },
      { op: "task.add", name: "pulled" },
    ]);
    expect(git("-C", clone, "pull").status).toBe(0);
    expect(await call("update_task", { task_id: "T001", goal: "mine" })).toMatchObject({ name: "BASE", goal: "mine" });
    expect(await call("create_task", { name: "new", goal: "", steps: [] })).toMatchObject({ id: "T003" });
  });

  it("writes in a second worktree, and shares claims with it", async () => {
    const { root, git, snapshot } = await repository();
    const [worktree, database] = [join(tempFolder(), "second"), join(tempFolder(), "cc.db")];
    git("worktree", "add", worktree);
    const [first, second] = [await openTools({ root, database }), await openTools({ root: worktree, database })];
    const before = snapshot();
    expect(await second.call("claim_task", { agent_id: "b" })).toMatchObject({ claimed: true });
    expect(await first.call("claim_task", { agent_id: "a", task_id: "T001" })).toMatchObject({
      claimed: false,
      holder: "b",
    });
    await second.call("update_task", { task_id: "T001", status: "done" });
    expect(snapshot()).toEqual(before);
    expect(git("-C", worktree, "status", "--short").stdout).toBe(" M context/tasks/T001.yaml\n");
    expect(await first.call("claim_task", { agent_id: "a" })).toMatchObject({ claimed: false, task: null });
    await first.call("update_task", { task_id: "T001", status: "planned" });
    expect(await first.call("claim_task", { agent_id: "a" })).toMatchObject({ claimed: true });
  });

  it("keeps presence and runtime files out of git, and the archive in", async () => {
    const { project, git, write } = await repository();
    write("tasks/T009.yaml", "name: old\nstatus: done\nupdated_at: 2020-01-01\n");
    await project.commit([
      { op: "presence.set", agent_id: "a", status: "b" },
      { op: "note.update", note_id: "N001", ttl: 0 },
    ]);
    await project.tidy();
    expect(git("status", "--short", "-uall").stdout.split("\n")).toEqual([
      " M context/context.yaml",
      "?? context/archive/notes.yaml",
      "?? context/archive/tasks/T009.yaml",
      "?? context/retired-ids.txt",
      "",
    ]);
  });

  it("is found from a file URL with spaces", async () => {
    const root = join(tempFolder(), "my shop 店");
    mkdirSync(root);
    await (await openTools({ root: pathToFileURL(root).href })).call("update_vision", { vision: "here" });
    expect((await workspace({}, root).project.read()).vision).toBe("here");
  });
});
