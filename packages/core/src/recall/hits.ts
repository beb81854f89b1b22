import type { Entry, Reach, SessionReader } from "@cc/context-store";
import { describePlan } from "../plan/describe-plan.js";
import { retiredWords } from "../rules/entry-text.js";
import type { Runtime, SessionScope } from "../runtime.js";
import type { RecallHit } from "../types.js";
import type { TurnHit } from "./search-turns.js";

/** Something that recall can return, before it is scored. */
export type Findable = Omit<RecallHit, "score">;

const MOST_ENTRIES = 2000;
const NO_TURN = { session: null, turn: null, role: null };

function marks(entries: readonly Entry[]): Pick<RecallHit, "retired"> {
  const retired = [...new Map(entries.flatMap(retiredWords).map((words) => [words.text, words])).values()];
  return retired.length > 0 ? { retired } : {};
}

/** The project's notes, references and rules. */
export async function readProject(runtime: Runtime): Promise<Findable[]> {
  const { notes } = await describePlan(runtime);
  const { rules } = await runtime.project.readConfig();
  return [
    ...notes.map(({ id, text }): Findable => ({ kind: "note", id, ...NO_TURN, text })),
    ...rules.map(({ id, text }): Findable => ({ kind: "rule", id, ...NO_TURN, text })),
  ];
}

/** The rules and goals that a retention period let outlive their turns. */
async function readOutliving(stored: SessionReader): Promise<Entry[]> {
  const inForce = { active: true, limit: MOST_ENTRIES };
  const rules = await stored.entries({ ...inForce, kind: "rule" });
  const entries = [...rules, ...(await stored.entries({ ...inForce, kind: "goal" }))];
  const turns = await stored.turns({ addresses: entries.flatMap(({ source }) => source?.address ?? []) });
  const kept = new Set(turns.map(({ address }) => address));
  return entries.filter(({ source }) => source && !kept.has(source.address));
}

/** The entries that no turn would lead to. */
export async function readEntries({ runtime, ref }: SessionScope, stored: SessionReader, reach: Reach) {
  const added: Entry[] = [];
  for (const kind of ["rule", "goal", "done", "dead_end"] as const) {
    const entries = await stored.entries({ from: "user", kind, order: "newest", limit: MOST_ENTRIES });
    added.push(...entries.filter(({ source }) => !source));
  }
  const outliving = runtime.options.retainDays === undefined ? [] : await readOutliving(stored);
  return [...added, ...outliving].flatMap((entry): Findable | [] => {
    const { kind, id, session, scope, text } = entry;
    const inReach = reach === "all" || session === ref.session || scope === "personal";
    // A shared rule is found in its file.
    if (kind === "remark" || scope === "project" || !inReach) return [];
    return { kind, id, ...NO_TURN, session, text, ...marks([entry]) };
  });
}

/** Marks the words in each turn that no longer hold. */
export async function toHits(stored: SessionReader, found: readonly TurnHit[]): Promise<RecallHit[]> {
  if (found.length === 0) return [];
  const said = await stored.entries({ from: "user", addresses: found.map(({ turn }) => turn.address) });
  return found.map(({ turn: { address, session, turn, role, text }, score }) => {
    const entries = said.filter(({ source }) => source?.address === address);
    return { kind: "turn", id: `${session}:${turn}`, session, turn, role, text, score, ...marks(entries) };
  });
}
