// What format 1 stored must open in every later release. Never make these samples again: mend the code that reads them.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Context, ContextExport, Rule, Session, SessionExport } from "@cc/core";
import { describe, expect, it } from "vitest";
import { open, tempFolder } from "../library/set-up.js";
import { scriptedClassifier } from "./scripted-classifier.js";

const samples = fileURLToPath(new URL("fixtures/format-1", import.meta.url));
const sessionExport = (): SessionExport => JSON.parse(readFileSync(join(samples, "session-export.json"), "utf8"));
const projectExport = (): ContextExport => JSON.parse(readFileSync(join(samples, "project-export.json"), "utf8"));

const NEW_RULE = "Never oversell a sailing.";

function copySamples(): string {
  const root = tempFolder();
  cpSync(samples, root, { recursive: true });
  return root;
}

/** An hour after the samples were made, while a lease still runs. */
const openCopy = (root: string, database = "new.db") =>
  open({
    root,
    database: join(root, database),
    classifier: scriptedClassifier({ [NEW_RULE]: { kind: "rule" } }),
    now: () => new Date("2026-01-13T09:00:00Z"),
  });

function checksums(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => name.replaceAll(sep, "/"))
    .sort()
    .map(
      (name) =>
        `${createHash("sha256")
          .update(readFileSync(join(folder, name)))
          .digest("hex")}  ${name}`,
    );
}

const booking = (cc: Context) => cc.session("booking", { user: "u1" });
const describeRule = ({ scope, status, origin, temporary, text }: Rule) =>
  `${scope} ${status} ${origin}${temporary ? " temporary" : ""}: ${text}`;
const rulesOf = async (session: Session) => (await session.rules({ all: true })).map(describeRule).sort();

async function findRule(session: Session, words: string): Promise<Rule> {
  const rule = (await session.rules({ all: true })).find(({ text }) => text.includes(words));
  if (!rule) throw new Error(`No rule holds "${words}".`);
  return rule;
}

const BOOKING_RULES = [
  "personal active user: Write short commit subjects",
  "project active repository: Releases go out by pipeline",
  "session active agent: Seat maps load lazily",
  "session active user temporary: Leave the mail server off until Friday.",
  "session active user: Buttons are navy",
  "session active user: Prices include tax",
  "session active user: The budget is $9,500 now.",
  "session active user: it must be completed in 6 weeks.",
  "session active user: 不要删除旧的船票。",
  "session active user: 時刻は必ず24時間表記にしてください。",
  "session fulfilled user temporary: Only plan for now.",
  "session replaced user: Buttons are green",
  "session withdrawn user: Show a cookie banner",
];
/** It belongs to no session, so a session's export lacks it. */
const DETACHED_RULE = "personal active user: Tide tables are read-only";

async function expectBooking(session: Session, rules: string[]): Promise<void> {
  const { turns, entries, createdAt } = sessionExport();
  expect(await session.export()).toMatchObject({ turns, entries, createdAt });
  expect(await rulesOf(session)).toEqual(rules.toSorted());

  const history = await session.why((await findRule(session, "Prices include tax")).id);
  expect(history.map(({ action }) => action)).toEqual(["added", "withdrawn", "restored"]);
  expect(await session.recall("kiosk")).toContainEqual(
    expect.objectContaining({ turn: 7, text: "The kiosk listens on 7311." }),
  );
  expect(await session.recall("船票")).toContainEqual(expect.objectContaining({ text: "不要删除旧的船票。" }));
  expect(turns[6]).toMatchObject({ role: "user", text: "" });
  expect(await session.recall("walrus")).toEqual([]);

  const { text } = await session.brief({ budget: 10_000 });
  for (const kept of ["Build a booking page for the ferry.", "6 weeks", "$9,500"]) expect(text).toContain(kept);
  for (const retired of ["$8,000", "green", "cookie", "Only plan"]) expect(text).not.toContain(retired);
}

/** The order of users and sessions in an export is no promise. */
const byName = (users: ContextExport["users"]) =>
  Object.fromEntries(
    users.map(({ user, sessions, rules }) => [
      user,
      { rules, sessions: Object.fromEntries(sessions.map((it) => [it.id, it])) },
    ]),
  );

async function expectEverything(cc: Context): Promise<void> {
  const { users, leases } = await cc.export();
  const stored = projectExport();
  expect(byName(users)).toMatchObject(byName(stored.users));
  expect(leases).toMatchObject(stored.leases);

  await expectBooking(booking(cc), [...BOOKING_RULES, DETACHED_RULE]);
  expect(await booking(cc).check({ paths: ["tides/may.csv"] })).toMatchObject([{ decision: "deny" }]);
  expect(await cc.sessions({ user: "u1" })).toMatchObject([{ id: "booking" }]);
  expect(await cc.session("signage", { user: "u1" }).info()).toMatchObject({ ended: true, turns: 1 });
  const shared = "project active repository: Releases go out by pipeline";
  expect(await rulesOf(cc.session("booking", { user: "u2" }))).toEqual([
    shared,
    "session active user: Always answer in Welsh.",
  ]);
  expect(await rulesOf(cc.session("walk-in"))).toEqual([shared, "session active user: Never print receipts."]);
  const claim = await cc.call("claim_task", { agent_id: "other", task_id: "T002" });
  expect(claim).toMatchObject({ claimed: false, holder: "api" });
}

async function expectWritable(root: string, database: string, cc: Context): Promise<void> {
  const session = booking(cc);
  expect(await session.observe({ role: "assistant", text: "A retry.", id: "m2" })).toMatchObject({ duplicate: true });
  expect(await session.observe({ role: "user", text: NEW_RULE })).toMatchObject({ turn: 13 });
  await session.remember({ action: "restore", id: (await findRule(session, "cookie")).id });
  await cc.forget({ session: "booking", user: "u1", turn: 7 });
  await cc.close();

  const reopened = booking(await openCopy(root, database));
  expect(await findRule(reopened, NEW_RULE)).toMatchObject({ status: "active" });
  expect(await findRule(reopened, "cookie")).toMatchObject({ status: "active" });
  expect(await reopened.recall("kiosk")).toEqual([]);
  await reopened.rewind(4);
  expect(await findRule(reopened, "$8,000")).toMatchObject({ status: "active" });
}

it("has its samples byte for byte, whatever git does to line endings", () => {
  expect(checksums(samples)).toEqual(readFileSync(`${samples}.sha256`, "utf8").trimEnd().split("\n"));
});

describe("a database", () => {
  it("opens whole", async () => expectEverything(await openCopy(copySamples(), "conversations.db")));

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
