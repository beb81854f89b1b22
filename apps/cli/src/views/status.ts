import type { Rule } from "@cc/core";
import { byUrgency, SUGGESTIONS } from "@cc/core/internal";
import type { PlanReply, SessionReply } from "@cc/core/operations";
import { describeProblem } from "@cc/project-context";
import { ago, count, duration } from "../terminal/phrases.js";
import type { Screen } from "../terminal/screen.js";
import { type Row, styled } from "../terminal/table.js";
import { type MilestoneProgress, milestoneRow, stateOf, taskRow } from "./plan.js";

export interface Status extends Omit<PlanReply, "milestones" | "rules" | "archived_tasks"> {
  root: string;
  milestones: MilestoneProgress[];
  /** How many done tasks are in the archive. */
  archived: number;
  /** The latest active one. */
  session: SessionReply | null;
  /** Those in force in that session. */
  rules: Rule[];
  /** How many wait to be kept or dismissed. */
  suggestions: number;
}

interface Section {
  title: string;
  summary?: string;
  rows: Row[];
  /** The most rows to show. */
  limit: number;
  /** The command that shows the rest. */
  more: string;
  /** A fault is never cut short, since its fix comes last. */
  whole?: boolean;
}

/** Open tasks, in the order in which they deserve a line. */
const OPEN_STATES = ["active", "claimed", "ready", "blocked", "planned", "parked"];

export function showStatus(status: Status, screen: Screen): string[] {
  const sections = [milestones, tasks, agents, conversation, suggested, attention].flatMap(
    (section) => section(status) ?? [],
  );
  const heading = [[styled("bold", status.root)], ...(status.vision ? [[status.vision]] : [])];
  const body = sections.flatMap(({ title, summary = "", rows, limit, more, whole }) => [
    "",
    ...screen.table([[styled("bold", title), styled("dim", summary)]], { clip: true }),
    ...screen.table(rows.slice(0, limit), { indent: 2, clip: !whole }),
    ...(rows.length > limit ? [screen.paint("dim", `  and ${rows.length - limit} more: ${more}`)] : []),
  ]);
  return [...screen.table(heading, { clip: true }), ...(body.length > 0 ? body : firstSteps(screen))];
}

function milestones({ milestones }: Status): Section | undefined {
  if (milestones.length === 0) return undefined;
  const done = milestones.filter(({ status }) => status === "done");
  const open = ["active", "pending"].flatMap((wanted) => milestones.filter(({ status }) => status === wanted));
  const rows = [...done.slice(-1), ...open].map(milestoneRow);
  const summary = `${done.length} of ${milestones.length} done`;
  return { title: "Milestones", summary, rows, limit: 4, more: "ccx milestone list" };
}

function tasks({ tasks, archived }: Status): Section | undefined {
  if (tasks.length + archived === 0) return undefined;
  const inState = (state: string) => tasks.filter((task) => stateOf(task) === state).sort(byUrgency);
  const summary = [...OPEN_STATES, "done", "cancelled"]
    .map((state) => [inState(state).length + (state === "done" ? archived : 0), state])
    .flatMap(([amount, state]) => (amount ? `${amount} ${state}` : []))
    .join(", ");
  const rows = OPEN_STATES.flatMap(inState).map((task) => {
    const step = task.status === "active" && task.steps.find(({ id }) => id === task.current_step);
    return taskRow(step ? { ...task, name: `${task.name} (now: ${step.name})` } : task);
  });
  return { title: "Tasks", summary, rows, limit: 7, more: "ccx task list" };
}

function agents({ agents }: Status): Section | undefined {
  const rows = agents
    .filter(({ status }) => status)
    .toSorted((a, b) => (a.age_seconds ?? Number.MAX_VALUE) - (b.age_seconds ?? Number.MAX_VALUE))
    .map(({ id, age_seconds: age, stale, status }) => [
      id,
      styled(stale ? "dim" : "green", age === null ? "" : `${duration(age)} ago`),
      styled(stale ? "dim" : undefined, status),
    ]);
  return rows.length > 0 ? { title: "Agents", rows, limit: 3, more: "ccx call get_presence" } : undefined;
}

function conversation({ session, rules }: Status): Section | undefined {
  if (!session && rules.length === 0) return undefined;
  const facts = session ? [session.id, count(session.turns, "turn"), ago(session.updated_at)] : [];
  return {
    title: session ? "Session" : "Rules",
    summary: [...facts, `${count(rules.length, "rule")} in force`].join(", "),
    rows: [
      ...(session?.goal ? [[styled("dim", "goal"), session.goal]] : []),
      ...rules.toReversed().map(({ id, text }) => [styled("cyan", id), text]),
    ],
    limit: 4,
    more: "ccx rule list",
  };
}

function suggested({ suggestions }: Status): Section | undefined {
  if (suggestions === 0) return undefined;
  const summary = `${suggestions}${suggestions < SUGGESTIONS.limit.max ? "" : " or more"} to keep or dismiss: ccx rule suggestions`;
  return { title: "Suggestions", summary, rows: [], limit: 0, more: "" };
}

function attention({ problems, diagnostics }: Status): Section | undefined {
  const rows = [
    ...problems.map((problem) => [styled("red", "error"), describeProblem(problem)]),
    ...diagnostics.top_issues.map(({ severity, message }) => [
      styled(({ error: "red", warning: "yellow", info: "dim" } as const)[severity], severity),
      message,
    ]),
  ];
  return rows.length > 0 ? { title: "Diagnostics", rows, limit: 4, more: "ccx doctor", whole: true } : undefined;
}

function firstSteps(screen: Screen): string[] {
  const steps = [
    ["ccx init", "have your agent record its conversations and read the brief"],
    ["ccx vision set TEXT", "say what the project is for"],
    ["ccx task add NAME", "start the plan"],
  ];
  return ["", "No plan and no conversation yet. To begin:", ...screen.table(steps, { indent: 2 })];
}
