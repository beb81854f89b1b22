// The changes that more than one judge makes: the offline one, a reviewer, an agent or the user.
import type { Entry, SessionWriter } from "@cc/context-store";
import type { Target } from "../reconcile/policy.js";
import type { Draft, Ledger } from "./ledger.js";

export interface Writing {
  stored: SessionWriter;
  ledger: Ledger;
}

export function standingOf({ kind, scope, details }: Entry): Target["standing"] {
  if (kind !== "rule") return "remark";
  return details.guard || details.conditions?.for || details.conditions?.requireCommands
    ? "guarded"
    : scope === "personal"
      ? "personal"
      : "session";
}

/** Takes an entry out of force. What it said again from another conversation is no longer suggested. */
export async function retire(
  { stored, ledger }: Writing,
  entry: Entry,
  action: "replaced" | "withdrawn" | "fulfilled",
  how: { quote?: string; by?: Entry } = {},
): Promise<void> {
  await ledger.change(entry, action, how);
  const id = entry.details.echoes;
  for (const first of id ? await stored.entries({ from: "user", id }) : []) await ledger.change(first, "passed", how);
}

/**
 * Adds a goal. One that CC only inferred is over when the user moves on from it, unless it is the first, which
 * stays until the user accepts the work as `finished`. `goals` are those in force, newest first.
 */
export async function setGoal(
  writing: Writing,
  draft: Draft,
  goals: readonly Entry[],
  finished = false,
): Promise<Entry> {
  const { stored, ledger } = writing;
  const [present] = goals;
  const [added] = present ? await stored.events([present]) : [];
  const [, before] = finished ? await stored.turns({ last: 2, role: "user" }) : [];
  const accepted = before !== undefined && before.turn === present?.source?.turn;
  if (present && added?.judge && (goals.length > 1 || accepted)) await ledger.change(present, "fulfilled");
  return ledger.add(draft);
}
