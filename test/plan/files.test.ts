import { existsSync, lstatSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CcError } from "@cc/base";
import { type Op, openProject } from "@cc/project-context";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { lineChanges, openTools, realFixture, realWorkspace, tempFolder, workspace } from "./workspace.js";

const context = `vision: A shop
milestones:
- id: M1
  name: Payments
  status: active
  started: '2026-01-05'
notes:
- id: N001
  content: 支払い
  ttl: 20
`;
const task = `id: T001
name: Cart
status: active
milestone: M1
created_at: '2026-01-05T08:00:00Z'
updated_at: '2026-01-05T08:00:00Z'
steps:
- id: S1
  name: Form
  status: done
`;
const clean = { "context.yaml": context, "tasks/T001.yaml": task };
const stamp = expect.stringMatching(/^[-+] *updated_at:/);

describe("files as people save them", () => {
  const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");
  const variants: Record<string, (text: string) => string | Buffer> = {
    BOM: (text) => `\ufeff${text}`,
    CRLF: (text) => text.replaceAll("\n", "\r\n"),
    "mixed line breaks": (text) => text.replace("\n", "\r\n"),
    "UTF-16 LE": utf16,
    "UTF-16 BE": (text) => utf16(text).swap16(),
    "no last line break": (text) => text.trimEnd(),
    "document markers": (text) => `%YAML 1.1\n---\n${text}...\n`,
    "bare dates": (text) => text.replaceAll("'", ""),
    "other statuses": (text) => text.replace("active", "In Progress").replace("done", "Done"),
    "short ids": (text) => text.replace(/([TMNS])0*1\b/g, (_, letter) => `${letter.toLowerCase()}1`),
    "capitalised keys": (text) => text.replace(/\b(?:name|status|notes)(?=:)/g, (key) => key.toUpperCase()),
  };

  it.each(Object.entries(variants))("reads and edits one with %s like a clean one", async (_, vary) => {
    const expected = await workspace(clean).project.read();
    const { project, path } = workspace({ "context.yaml": vary(context), "tasks/T001.yaml": vary(task) });
    expect({ ...(await project.read()), version: "" }).toEqual({ ...expected, version: "" });
    await project.commit([{ op: "note.update", note_id: "N001", content: "変更" }]);
    const edited = Buffer.from(vary(context.replace("支払い", "変更")));
    expect(readFileSync(path("context.yaml")).subarray(0, edited.length)).toEqual(edited);
  });

  it("takes .yml and t1, and edits those files in place", async () => {
    const { project, snapshot } = workspace({ "context.yml": context, "tasks/t1.yml": task });
    expect(await project.read()).toEqual(await workspace(clean).project.read());
    await project.commit([
      { op: "task.update", task_id: "T001", name: "x" },
      { op: "note.add", content: "x" },
      { op: "task.add", name: "x" },
    ]);
    expect(Object.keys(snapshot())).toEqual(["context.yml", "tasks/T002.yaml", "tasks/t1.yml"]);
  });

  it("keeps numbers and words such as no as the text that was typed", async () => {
    const { project } = workspace({
      "tasks/T001.yaml": "name: 1.10\ngoal: no\nsteps:\n",
      "context.yaml": "notes:\n- {id: N1, content: 007, score: '7'}\n",
    });
    expect(await project.read()).toMatchObject({
      tasks: [{ name: "1.10", goal: "no", steps: [] }],
      notes: [{ content: "007", ttl: 7 }],
      problems: [],
    });
  });

  it("changes only its own lines among comments, own keys and a bare date", async () => {
    const typed =
      '# Ask before changing\nid: T001\nname:   "Cart"\ndue: 2026-03-01 # firm\nstatus: planned  # for now\n\nupdated_at: 2026-01-05\nsteps:\n    # first\n    - {id: S1, name: Form, status: pending, owner: web}\n';
    const { project, read } = workspace({ "tasks/T001.yaml": typed });
    await project.commit([{ op: "task.update", task_id: "t1", status: "active", step_id: "S1", step_status: "done" }]);
    const untimed = (text: string) => text.replace(/updated_at:.*/, "");
    expect(untimed(read("tasks/T001.yaml"))).toBe(
      untimed(typed).replace("planned", "active").replace("pending", "done"),
    );
  });

  it("writes through a link inside the project, and refuses one that leads out", async () => {
    const { root, project, path } = workspace({ "tasks/T002.yaml": "name: x\n" });
    const [inside, outside] = [join(root, "plan.yaml"), join(tempFolder(), "task.yaml")];
    for (const [target, name] of [
      [inside, "context.yaml"],
      [outside, "tasks/T001.yaml"],
    ] as const) {
      writeFileSync(target, clean[name]);
      symlinkSync(target, path(name));
    }
    await project.commit([{ op: "context.set", vision: "linked" }]);
    expect([lstatSync(path("context.yaml")).isSymbolicLink(), readFileSync(inside, "utf8")]).toEqual([
      true,
      expect.stringContaining("linked"),
    ]);
    await expect(project.commit([{ op: "task.update", task_id: "T001", name: "x" }])).rejects.toThrow(
      /outside the project/,
    );
  });
});

describe("broken files", () => {
  const conflict = "id: T002\n<<<<<<< HEAD\nname: a\n=======\nname: b\n>>>>>>> other\n";

  it.each([
    ["bad syntax", "id: T002\nname: a\ngoal: b: c\n", "unreadable", 3],
    ["a tab", "id: T002\nsteps:\n\t- a\n", "unreadable", 3],
    ["conflict markers", conflict, "conflict", 2],
    ["a no-break space after a key", "id: T002\nname:\u00a0a\ngoal: b\n", "unreadable", 2],
    ["a list", "- a\n", "unreadable", 1],
    ["bytes that are no text", Buffer.from([0x61, 0x3a, 0x20, 0xe9, 0x0a]), "unreadable", 1],
    ["more than 8 MiB", `name: ${"a".repeat(8 << 20)}`, "unreadable", 1],
  ])("reports a task with %s, leaves it alone and loads the rest", async (_, content, kind, line) => {
    const { root, path } = workspace({ ...clean, "tasks/T002.yaml": content });
    const { call } = await openTools({ root });
    const place = `context/tasks/T002.yaml:${line}: `;
    expect(await call("list_tasks")).toMatchObject([
      { id: "T001" },
      { id: "T002", error: expect.stringContaining(place) },
    ]);
    expect(await call("get_context")).toMatchObject({
      problems: [{ kind, line }],
      warnings: expect.arrayContaining([expect.stringContaining(place)]),
    });
    for (const tool of ["list_tasks", "update_task", "delete_task", "claim_task"]) {
      await expect(call(tool, { task_id: "T002", agent_id: "a" })).rejects.toThrow(place);
    }
    await expect(call("create_task", { name: "a", goal: "b", steps: [], task_id: "T002" })).rejects.toThrow(
      "already exists",
    );
    expect(await call("create_task", { name: "a", goal: "b", steps: [] })).toMatchObject({ id: "T003" });
    expect(readFileSync(path("tasks/T002.yaml")).equals(Buffer.from(content))).toBe(true);
  });

  it.each([
    ["context.yaml", "vision: [", { op: "note.add", content: "a" }],
    ["context.yaml", "name: another tool\nnotes: its own\n", { op: "context.set", vision: "a" }],
    ["context.yaml", "vision: a\nnotes: some text\n", { op: "note.add", content: "a" }],
    ["presence.yaml", "agents: [", { op: "presence.set", agent_id: "a", status: "b" }],
    ["cc.yaml", "ids: [", { op: "settings.set", ids: "random" }],
  ] satisfies [string, string, Op][])("never overwrites %s holding %j", async (name, content, op) => {
    const { project, read } = workspace({ ...clean, [name]: content });
    await expect(project.commit([{ op: "task.add", name: "lost" }, op])).rejects.toThrow(
      new RegExp(`^context/${name}:\\d`),
    );
    await project.tidy();
    const { plan } = await project.commit([{ op: "task.add", name: "works" }]);
    expect(plan.tasks.map((it) => it.name)).toEqual(["Cart", "works"]);
    expect(plan.problems[0]?.file).toBe(`context/${name}`);
    expect(read(name)).toBe(content);
  });

  it("shows a task with an unknown status, does not offer it, and lets a tool mend it", async () => {
    const { project } = workspace({ ...clean, "tasks/T001.yaml": task.replace("active", "doing") });
    expect(await project.read()).toMatchObject({
      tasks: [{ id: "T001", ready: false }],
      problems: [{ line: 3, message: 'Unknown status "doing".', fix: "Use planned, active or done." }],
    });
    expect((await project.commit([{ op: "task.update", task_id: "T001", status: "active" }])).plan.problems).toEqual(
      [],
    );
  });

  it("keeps a spent note while its archive is broken", async () => {
    const { project, read } = workspace({
      "context.yaml": context.replace("ttl: 20", "ttl: 0"),
      "archive/notes.yaml": "a: b",
    });
    expect((await project.tidy()).plan).toMatchObject({
      notes: [{ ttl: 0 }],
      problems: [{ file: "context/archive/notes.yaml" }],
    });
    expect(read("archive/notes.yaml")).toBe("a: b");
  });

  it("names the cause when the folder is a file or the root is missing", async () => {
    const root = tempFolder();
    writeFileSync(join(root, "context"), "");
    mkdirSync(join(root, "docs"));
    const ops: Op[] = [{ op: "note.add", content: "a" }];
    await expect(openProject({ root }).commit(ops)).rejects.toThrow(/CCX_CONTEXT_DIR/);
    await expect(openProject({ root: join(root, "typo") }).commit(ops)).rejects.toThrow(/is not a folder/);
    await openProject({ root, directory: "docs/plan" }).commit(ops);
    expect(existsSync(join(root, "docs/plan/context.yaml"))).toBe(true);
  });

  it("reads any damaged file, and either edits it correctly or refuses and leaves it", async () => {
    const junk = fc.constantFrom(
      ..."\n\t :-#'\"[]{}&*!|>?,",
      "\n  ",
      "&a ",
      "*a",
      "<<: ",
      "null",
      "- ",
      "? ",
      "!!set ",
      "\n---\n",
    );
    const damage = fc.array(fc.tuple(fc.nat(170), fc.nat(6), junk), { minLength: 1, maxLength: 3 });
    const ops: Op[] = [
      { op: "note.add", content: "new\nnote" },
      { op: "task.update", task_id: "T001", goal: "new", steps: [{ name: "a" }] },
    ];
    const { project, write, snapshot } = workspace();
    await fc.assert(
      fc.asyncProperty(damage, fc.constantFrom(...Object.entries(clean)), async (cuts, [name, text]) => {
        for (const entry of Object.entries(clean)) write(...entry);
        write(
          name,
          cuts.reduce((all, [at, length, insert]) => all.slice(0, at) + insert + all.slice(at + length), text),
        );
        const [before, files] = [await project.read(), snapshot()];
        const failure = await project.commit(ops).then(
          () => undefined,
          (error: unknown) => error,
        );
        if (failure) return void expect([failure instanceof CcError || failure, snapshot()]).toEqual([true, files]);
        const after = await project.read();
        expect([after.vision, after.milestones, after.notes.slice(0, -1)]).toEqual([
          before.vision,
          before.milestones,
          before.notes,
        ]);
        expect([after.notes.at(-1)?.content, after.tasks[0]?.goal]).toEqual(["new\nnote", "new"]);
      }),
      { seed: 3, numRuns: 200 },
    );
  });
});

describe.skipIf(!existsSync(realFixture))("a real project's folder (skipped where the fixture is absent)", () => {
  it("loads with every task visible and the original's version", async () => {
    const { project, snapshot } = realWorkspace();
    const before = snapshot();
    const { version, tasks, problems } = await project.read();
    expect([version, tasks.length, problems]).toEqual(["a2f5f6673262", 11, []]);
    expect(tasks.find(({ id }) => id === "T010")).toMatchObject({ status: "active", current_step: "S4" });
    expect(await project.archivedTasks()).toMatchObject([{ id: "T001" }]);
    expect(snapshot()).toEqual(before);
    expect((await project.tidy()).plan.version).toBe("34f3ef5da8d1");
  });

  it.each([
    [
      { op: "task.step", task_id: "T010", step_id: "S4", step_status: "done" },
      [stamp, "-  status: pending", stamp, "+  status: done"],
    ],
    [{ op: "note.update", note_id: "N006", ttl: 90 }, ["-  ttl: 81", "+  ttl: 90"]],
    [{ op: "note.add", content: "新" }, ["+- id: N009", "+  content: 新", "+  ttl: 30"]],
    [
      { op: "milestone.update", milestone_id: "M6", status: "done" },
      ["-  status: active", stamp, "+  status: done", stamp],
    ],
  ] satisfies [Op, unknown[]][])("changes only its own lines for %j", async (op, expected) => {
    const { project, snapshot } = realWorkspace();
    const before = snapshot();
    await project.commit([op]);
    expect(Object.entries(snapshot()).flatMap(([name, text]) => lineChanges(before[name], text))).toEqual(expected);
  });
});
