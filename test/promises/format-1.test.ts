// What format 1 stored must open in every later release. Never make these samples again: mend the code that reads them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import {
  addRepeatedRule,
  BOOKING_RULES,
  booking,
  checksums,
  copySamples,
  expectBooking,
  expectDemoted,
  expectEverything,
  expectWritable,
  openCopy,
  projectExport,
  samples,
  sessionExport,
} from "./samples.js";

it("has its samples byte for byte, whatever git does to line endings", () => {
  expect(checksums(samples)).toEqual(readFileSync(`${samples}.sha256`, "utf8").trimEnd().split("\n"));
});

describe("a database", () => {
  it("opens whole", async () => expectEverything(await openCopy(copySamples(), "conversations.db")));

  it("makes a suggestion of a rule that repetition made personal, and says so once", async () => {
    const root = copySamples();
    addRepeatedRule(join(root, "conversations.db"));
    await expectDemoted(await openCopy(root, "conversations.db"));
  });

  it("takes new writes", async () => {
    const root = copySamples();
    await expectWritable(root, "conversations.db", await openCopy(root, "conversations.db"));
  });
});

describe("an export", () => {
  it("of a project imports whole, and takes new writes", async () => {
    const root = copySamples();
    const cc = await openCopy(root);
    expect(await cc.import(projectExport())).toEqual({ sessions: 4, turns: 16 });
    await expectEverything(cc);
    await expectWritable(root, "new.db", cc);
  });

  it("of a session imports whole, and takes new writes", async () => {
    const root = copySamples();
    const cc = await openCopy(root);
    await booking(cc).import(sessionExport());
    await expectBooking(booking(cc), BOOKING_RULES);
    await expectWritable(root, "new.db", cc);
  });
});

describe("a context/ folder", () => {
  it("opens whole, and a read leaves it alone", async () => {
    const root = copySamples();
    const cc = await openCopy(root);
    expect(await cc.project.read()).toMatchObject({
      problems: [],
      vision: "Ferry tickets from a phone",
      sketch: "One server.\n\n- Fares: a table",
      milestones: [
        { id: "M1", name: "Timetable", status: "done", completed: "2026-01-05", outcomes: "All routes are listed" },
        { id: "M2", name: "Tickets", status: "active", description: "Sell and check them" },
      ],
      tasks: [
        {
          ...{
            id: "T002",
            name: "Issue tickets",
            goal: "No paper",
            status: "active",
            milestone: "M2",
            assignee: "api",
          },
          steps: [
            { id: "S1", name: "Draw the code", acceptance: "The gate reads it", status: "done" },
            { id: "S2", name: "Mail it", status: "pending" },
          ],
        },
        { id: "T003", status: "planned", depends_on: ["T001", "T002"], blocked_by: ["T002"], ready: false },
        { id: "T004", name: "運賃表 / 票价表", status: "done" },
      ],
      notes: [{ id: "N002", content: "The harbour feed lags: 5 minutes", ttl: 60 }],
      references: [{ id: "R002", url: "docs/fares.md", note: "How fares are rounded", ttl: 30 }],
      agents: [{ id: "api", status: "Mailing tickets" }],
      rules: [{ text: "Releases go out by pipeline", deny_paths: ["release/**"], deny_commands: ["ship --now"] }],
      settings: {
        budget: 900,
        tiers: { core: 2, evolving: 8, turn: 4 },
        ids: "sequential",
        intents: [{ name: "TIMETABLE_CHANGE", description: "Moves a sailing", tier: "evolving" }],
      },
    });
    expect(await cc.project.archivedTasks()).toMatchObject([{ id: "T001", name: "List the routes", status: "done" }]);
    expect(await booking(cc).check({ command: "ship --now" })).toMatchObject([{ decision: "deny" }]);
    expect(checksums(join(root, "context"))).toEqual(checksums(join(samples, "context")));
  });

  it("takes new writes, reuses no id, and keeps its archive and comments", async () => {
    const root = copySamples();
    const { project } = await openCopy(root);
    const { changes } = await project.commit([
      { op: "task.add", name: "Season passes" },
      { op: "note.add", content: "Bikes go free" },
      { op: "task.update", task_id: "T002", status: "done" },
      { op: "note.update", note_id: "N002", ttl: 0 },
      { op: "settings.set", budget: 700 },
    ]);
    expect(changes.map(({ id }) => id)).toEqual(["T006", "N003", "T002", "N002", null]);
    expect((await project.tidy()).archived.notes).toEqual(["N002"]);

    const plan = await (await openCopy(root)).project.read();
    expect(plan).toMatchObject({ problems: [], settings: { budget: 700 }, notes: [{ id: "N003" }] });
    expect(plan.tasks.filter(({ ready }) => ready).map(({ id }) => id)).toEqual(["T003", "T006"]);
    const read = (file: string) => readFileSync(join(root, "context", file), "utf8");
    expect(read("archive/notes.yaml")).toMatch(/The pier is shut.*The harbour feed lags/s);
    expect(read("cc.yaml")).toContain("# Kept small for short prompts.");
  });
});
