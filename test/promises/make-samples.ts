// Writes samples of today's formats into a new folder, from invented data:
//   npx tsx test/promises/make-samples.ts test/promises/fixtures/format-3
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Context, openContext, type RememberRequest, type Session } from "@cc/core";
import { scriptedClassifier, type Verdict } from "./scripted-classifier.js";

const SETTINGS = `# Kept small for short prompts.
budget: 900
tiers:
  core: 2
  evolving: 8
  turn: 4
ids: sequential
intents:
  - name: TIMETABLE_CHANGE
    description: Moves a sailing
    tier: evolving
`;

const [root] = process.argv.slice(2);
if (!root) throw new Error("Name the folder to make.");
// This fails on a folder that exists, since a released sample never changes.
mkdirSync(root);

let clock = Date.parse("2026-01-05T08:00:00Z");
const verdicts: Record<string, Verdict> = {};

async function say(session: Session, text: string, verdict: Verdict = {}) {
  clock += 60_000;
  verdicts[text] = verdict;
  return session.observe({ role: "user", text });
}

async function remember(session: Session, request: RememberRequest): Promise<string> {
  clock += 60_000;
  const [change] = (await session.remember(request)).changes;
  if (!change) throw new Error(`${request.action} changed nothing.`);
  return change.id;
}

async function makePlan(cc: Context, folder: string): Promise<void> {
  await cc.project.commit([
    { op: "context.set", vision: "Ferry tickets from a phone", sketch: "One server.\n\n- Fares: a table" },
    { op: "milestone.add", name: "Timetable" },
    { op: "milestone.complete", milestone_id: "M1", outcomes: "All routes are listed" },
    { op: "milestone.add", name: "Tickets", description: "Sell and check them", status: "active" },
    { op: "task.add", name: "List the routes", milestone_id: "M1", status: "done" },
    { op: "note.add", content: "The pier is shut this week", ttl: 10 },
    { op: "note.update", note_id: "N001", ttl: 0 },
    { op: "reference.add", url: "docs/old-fares.md", note: "Last year's fares" },
    { op: "reference.update", reference_id: "R001", ttl: 0 },
  ]);
  writeFileSync(join(folder, "context/cc.yaml"), SETTINGS);
  clock += 8 * 86_400_000;
  await cc.project.tidy();
  const steps = [
    { name: "Draw the code", acceptance: "The gate reads it", status: "done" as const },
    { name: "Mail it" },
  ];
  await cc.project.commit([
    {
      op: "task.add",
      name: "Issue tickets",
      goal: "No paper",
      milestone_id: "M2",
      assignee: "api",
      status: "active",
      steps,
    },
    { op: "task.add", name: "Refunds", depends_on: ["T001", "T002"] },
    { op: "task.add", name: "運賃表 / 票价表" },
    { op: "task.add", name: "Loyalty cards" },
    { op: "task.remove", task_id: "T005" },
    { op: "note.add", content: "The harbour feed lags: 5 minutes", ttl: 60 },
    { op: "reference.add", url: "docs/fares.md", note: "How fares are rounded" },
    { op: "presence.set", agent_id: "api", status: "Mailing tickets" },
  ]);
  await cc.project.commit([
    { op: "task.update", task_id: "T003", priority: "high", labels: ["money"] },
    { op: "task.log", task_id: "T002", text: "The gate wants a quiet zone", agent_id: "api" },
    { op: "task.park", task_id: "T003", reason: "No provider yet" },
  ]);
  await cc.call("claim_task", { agent_id: "api", task_id: "T002", lease_seconds: 86_400 });
  await cc.call("claim_task", { agent_id: "web", task_id: "T004" });
  await cc.call("update_task", { task_id: "T004", status: "done" });
}

async function makeConversations(cc: Context): Promise<void> {
  const chat = cc.session("booking", { user: "u1" });
  await say(chat, "Build a booking page for the ferry.", { kind: "goal" });
  await say(chat, "Only plan for now.", { kind: "temporary" });
  await chat.observe({ role: "assistant", text: "The plan has three screens.", id: "m2", speaker: "planner" });
  await say(chat, "Go ahead.", { kind: "proceed" });
  await say(chat, "The budget is $8,000 and it must be completed in 6 weeks.", { kind: "rule" });
  await say(chat, "The budget is $9,500 now.", { kind: "rule", revises: 1 });
  const { turn } = await say(chat, "The gangway key is under the walrus statue.");
  await say(chat, "The kiosk listens on 7311.");
  await say(chat, "時刻は必ず24時間表記にしてください。", { kind: "rule" });
  await say(chat, "不要删除旧的船票。", { kind: "rule" });
  await chat.observe({ role: "tool", text: "12 sailings found" });
  await say(chat, "Leave the mail server off until Friday.", { kind: "temporary" });
  await say(chat, "不要删除旧的船票。", { kind: "rule" });

  const add = (text: string, more?: Partial<RememberRequest>) => remember(chat, { action: "add", text, ...more });
  await remember(chat, { action: "replace", id: await add("Buttons are green"), text: "Buttons are navy" });
  await remember(chat, { action: "withdraw", id: await add("Show a cookie banner") });
  const restored = await add("Prices include tax");
  await remember(chat, { action: "withdraw", id: restored });
  await remember(chat, { action: "restore", id: restored });
  await remember(chat, { action: "keep", id: await add("Write short commit subjects") });
  await add("Tide tables are read-only", { scope: "personal", guard: { paths: ["tides/**"] } });
  await add("Seat maps load lazily", { origin: "agent" });
  await remember(chat, {
    action: "share",
    id: await add("Releases go out by pipeline", { guard: { paths: ["release/**"], commands: ["ship --now"] } }),
  });
  await add("Times are local", { scope: "global" });
  await add("Fares are whole pence", { for: ["fares/**"], until: "2099-01-01", requireCommands: ["make check"] });
  await remember(chat, { action: "done", text: "Drew the deck chart" });
  await remember(chat, { action: "dead_end", text: "Scraping the harbour site gets blocked" });
  await cc.forget({ session: "booking", user: "u1", turn });

  const ended = cc.session("signage", { user: "u1" });
  await say(ended, "The pier display is 1080 pixels wide.");
  await ended.end();
  await say(cc.session("booking", { user: "u2" }), "Always answer in Welsh.", { kind: "rule" });
  await say(cc.session("walk-in"), "Never print receipts.", { kind: "rule" });
}

const cc = await openContext({
  root,
  database: join(root, "conversations.db"),
  global: join(root, "conversations.db"),
  classifier: scriptedClassifier(verdicts),
  now: () => new Date(clock),
});
await makePlan(cc, root);
await makeConversations(cc);
const save = (name: string, data: unknown) => writeFileSync(join(root, name), `${JSON.stringify(data, null, 2)}\n`);
save("session-export.json", await cc.session("booking", { user: "u1" }).export());
save("project-export.json", await cc.export());
await cc.close();
rmSync(join(root, "context/.cc"), { recursive: true, force: true });
