import type { Entry, Reach, SessionReader } from "@cc/context-store";
import { globalRules } from "../global-store.js";
import { redact } from "../observe/redact.js";
import { readPlanTexts } from "../plan/plan-findables.js";
import type { Runtime, SessionScope } from "../runtime.js";
import type { RecallHit } from "../types.js";
import { markRetired } from "./retired.js";

/** Something that recall can return, before it is scored. */
export type Findable = Omit<RecallHit, "score">;

/** The newest of each kind that are read. Retired rules pile up, and nearly all of them have a turn. */
const MOST = { entries: 500, retiredRules: 30 };
const NO_TURN = { session: null, turn: null, role: null };

/** The project's plan and rules. */
export async function readProject(runtime: Runtime): Promise<Findable[]> {
  const plan = await readPlanTexts(runtime);
  const { rules } = await runtime.project.readConfig();
  return [
    ...plan.map(({ kind, id, text }): Findable => ({ kind, id, ...NO_TURN, text: redact(text) })),
    ...rules.map(({ id, text }): Findable => ({ kind: "rule", id, ...NO_TURN, text: redact(text) })),
  ];
}

export async function readGlobal(scope: SessionScope): Promise<Findable[]> {
  return (await globalRules(scope)).map(({ id, text }) => ({ kind: "rule", id, ...NO_TURN, text }));
}

async function readKept(stored: SessionReader, reach: Reach): Promise<Entry[]> {
  const newest = { from: reach === "all" ? "user" : "session", order: "newest", limit: MOST.entries } as const;
  const entries = [
    ...(await stored.entries({ ...newest, from: "personal" })),
    ...(await stored.entries({ ...newest, kind: "rule", active: true })),
    ...(await stored.entries({ ...newest, kind: "rule", active: false, limit: MOST.retiredRules })),
  ];
  for (const kind of ["goal", "done", "dead_end"] as const)
    entries.push(...(await stored.entries({ ...newest, kind })));
  return [...new Map(entries.map((entry) => [entry.key, entry])).values()];
}

async function readUnsourced(stored: SessionReader, reach: Reach, current: string): Promise<Entry[]> {
  const entries = await stored.entries({ from: "user", unsourced: true, order: "newest", limit: 4 * MOST.entries });
  return entries.filter(({ session, scope }) => reach === "all" || session === current || scope === "personal");
}

/** The entries that no turn would lead to: they never had one, or a retention period erased it. */
export async function readEntries({ runtime, ref }: SessionScope, stored: SessionReader, reach: Reach) {
  const mayBeErased = runtime.options.retainDays !== undefined;
  const entries = mayBeErased ? await readKept(stored, reach) : await readUnsourced(stored, reach, ref.session);
  const addresses = entries.flatMap(({ source }) => source?.address ?? []);
  const turns = new Set(mayBeErased ? (await stored.turns({ addresses })).map(({ address }) => address) : []);
  return entries.flatMap((entry): Findable | [] => {
    const { kind, id, session, scope, source, text } = entry;
    // A shared rule is found in its file.
    if (kind === "remark" || scope === "project" || (source && turns.has(source.address))) return [];
    return { kind, id, ...NO_TURN, session, text, ...markRetired([entry]) };
  });
}
