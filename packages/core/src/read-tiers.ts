import type { Entry } from "@cc/context-store";
import { currentText } from "./rules/entry-text.js";
import { byAge, rulesInForce } from "./rules/list-rules.js";
import type { Runtime, SessionScope } from "./runtime.js";
import type { TierItem, TierSizes, Tiers } from "./types.js";

const DEFAULT_SIZES = { core: 3, evolving: 10, turn: 6 };
const ALL = Number.MAX_SAFE_INTEGER;

export async function tierSizes({ project, options }: Runtime): Promise<Required<TierSizes>> {
  const { settings } = await project.readConfig();
  const size = (tier: keyof TierSizes) =>
    options.tiers?.[tier] ?? (settings.auto_cleanup === false ? ALL : (settings.tiers[tier] ?? DEFAULT_SIZES[tier]));
  return { core: size("core"), evolving: size("evolving"), turn: size("turn") };
}

/** The first goal and the latest others. */
export function shownGoals(goals: readonly Entry[], size: number): Entry[] {
  return goals.filter((_, index) => size > 0 && (index === 0 || index > goals.length - size));
}

function toItem(entry: Entry): TierItem {
  const { intents = [], keywords = [] } = entry.details;
  return {
    text: currentText(entry),
    at: entry.at,
    role: entry.origin === "user" ? "user" : "assistant",
    intents,
    keywords,
  };
}

export async function readTiers({ runtime, ref }: SessionScope): Promise<Tiers> {
  const sizes = await tierSizes(runtime);
  return runtime.store.read(ref, async (stored) => {
    const goals = await stored.entries({ kind: "goal", active: true });
    const refinements = await stored.entries({
      refinements: true,
      active: true,
      order: "newest",
      limit: sizes.evolving,
    });
    const turns = await stored.turns({ last: sizes.turn });
    return {
      core: shownGoals(goals, sizes.core).map(toItem),
      evolving: [...(await rulesInForce(stored)), ...refinements].sort(byAge).map(toItem),
      turn: turns.reverse().map(({ text, at, role, intents }) => ({ text, at, role, intents, keywords: [] })),
    };
  });
}
