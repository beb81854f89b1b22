// What every stored sample holds, whichever format it is in.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Context, ContextExport, Rule, Session, SessionExport } from "@cc/core";
import { takeUpgradeNotice } from "@cc/core/internal";
import { expect } from "vitest";
import { loadSqlite } from "../../packages/context-store/src/drivers/load-sqlite.js";
import { open, tempFolder } from "../library/set-up.js";
import { scriptedClassifier } from "./scripted-classifier.js";

export const samples = fileURLToPath(new URL("fixtures/format-1", import.meta.url));
export const sessionExport = (): SessionExport =>
  JSON.parse(readFileSync(join(samples, "session-export.json"), "utf8"));
export const projectExport = (): ContextExport =>
  JSON.parse(readFileSync(join(samples, "project-export.json"), "utf8"));

const NEW_RULE = "Never oversell a sailing.";

export function copySamples(): string {
  const root = tempFolder();
  cpSync(samples, root, { recursive: true });
  return root;
}

/** An hour after the samples were made, while a lease still runs. */
export const openCopy = (root: string, database = "new.db") =>
  open({
    root,
    database: database.includes("://") ? database : join(root, database),
    classifier: scriptedClassifier({ [NEW_RULE]: { kind: "rule" } }),
    now: () => new Date("2026-01-13T09:00:00Z"),
  });

export function checksums(folder: string): string[] {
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

export const booking = (cc: Context) => cc.session("booking", { user: "u1" });
const describeRule = ({ scope, status, origin, temporary, text }: Rule) =>
  `${scope} ${status} ${origin}${temporary ? " temporary" : ""}: ${text}`;
const rulesOf = async (session: Session) => (await session.rules({ all: true })).map(describeRule).sort();

async function findRule(session: Session, words: string): Promise<Rule> {
  const rule = (await session.rules({ all: true })).find(({ text }) => text.includes(words));
  if (!rule) throw new Error(`No rule holds "${words}".`);
  return rule;
}

export const BOOKING_RULES = [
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
  "session replaced user: The budget is $8,000",
  "session withdrawn user: Show a cookie banner",
];
/** It belongs to no session, so a session's export lacks it. */
const DETACHED_RULE = "personal active user: Tide tables are read-only";

/** `lasting` was a score in an entry's details. */
const DROPPED = ["cut", "version", "lasting"];

/** An export of version 1 as later ones write it: the clause that was cut out of a rule is a retired rule of its own. */
function upgraded<T>(data: T): T {
  const withoutCut = JSON.parse(JSON.stringify(data), (key, value) => (DROPPED.includes(key) ? undefined : value));
  return JSON.parse(JSON.stringify(withoutCut), (_, value) =>
    value?.id === "r8sn" ? { id: "r8sn", text: "it must be completed in 6 weeks.", events: [value.events[0]] } : value,
  );
}

/** Without that retired rule, whose place among the entries is no promise. */
const withoutPart = <T>(data: T): T =>
  JSON.parse(JSON.stringify(data), (key, value) =>
    key === "entries" ? value.filter(({ id }: { id: string }) => id !== "r8sn-1") : value,
  );

export async function expectBooking(session: Session, rules: string[]): Promise<void> {
  const { turns, entries, createdAt } = upgraded(sessionExport());
  expect(withoutPart(await session.export())).toMatchObject({ turns, entries, createdAt });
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

export async function expectEverything(cc: Context): Promise<void> {
  const { users, leases } = withoutPart(await cc.export());
  const stored = upgraded(projectExport());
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

export async function expectWritable(root: string, database: string, cc: Context): Promise<void> {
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

/** The rows that format 1 wrote when a second conversation said a rule again, which made it personal. */
export function addRepeatedRule(file: string): void {
  const database = new (loadSqlite().DatabaseSync)(file);
  database.exec(`INSERT INTO cc_events (entry, action, origin, at, cause, quote)
      SELECT e.serial, a.column1, 'user', t.at, t.address, e.text FROM cc_entries e, cc_turns t, (VALUES ('repeated'), ('kept')) a
      WHERE e.id = 'r63v' AND t.text LIKE 'The pier display%' ORDER BY a.column1 DESC;
    UPDATE cc_entries SET scope = 'personal', repeats = 1 WHERE id = 'r63v'`);
  database.close();
}

export async function expectDemoted(cc: Context): Promise<void> {
  const next = cc.session("next", { user: "u1" });
  const personal = async () => (await next.rules()).filter(({ scope }) => scope === "personal").map(({ text }) => text);
  expect(await personal()).toEqual(["Write short commit subjects", "Tide tables are read-only"]);
  expect(await next.suggestions()).toMatchObject([{ id: "r63v", times: 2 }]);
  expect(await findRule(booking(cc), "24時間")).toMatchObject({ scope: "session", status: "active" });
  expect(await takeUpgradeNotice(cc, "u2")).toBeUndefined();
  expect(await takeUpgradeNotice(cc, "u1")).toMatch(/^1 personal rule .* suggestion/);
  expect(await takeUpgradeNotice(cc, "u1")).toBeUndefined();
  await next.remember({ action: "keep", id: "r63v" });
  expect(await personal()).toHaveLength(3);
}
