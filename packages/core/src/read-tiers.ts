import type { Entry } from "@cc/context-store";
import { byAge, rulesInForce } from "./rules/list-rules.js";
import type { Runtime, SessionScope } from "./runtime.js";
import type { TierItem, TierSizes, Tiers } from "./types.js";

type Settings = Awaited<ReturnType<Runtime["project"]["readConfig"]>>["settings"];

const DEFAULT_SIZES = { core: 3, evolving: 10, turn: 6 };
const ALL = Number.MAX_SAFE_INTEGER;

export function tierSizes({ options }: Runtime, settings: Settings): Required<TierSizes> {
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
    text: entry.text,
    at: entry.at,
    role: entry.origin === "user" ? "user" : "assistant",
    intents,
    keywords,
  };
}

export async function readTiers({ runtime, ref }: SessionScope): Promise<Tiers> {
  const sizes = tierSizes(runtime, (await runtime.project.readConfig()).settings);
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
