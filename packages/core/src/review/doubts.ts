import type { SessionScope } from "../runtime.js";

/** From this chance on, a statement may be put to the agent. */
const WORTH_MENTIONING = 0.03;
/** How far back a batch reaches. */
const MOST_ENTRIES = 300;

/** Words of the user's that the offline judge could not settle. */
export interface Doubt {
  text: string;
  turn: number;
  /** How likely it is that they set or change a rule. */
  chance: number;
  /** The id of the rule that they may change. */
  mayReplace?: string;
}

/** The open doubts in the turns after `after`, the likeliest first. */
export async function readDoubts({ runtime, ref }: SessionScope, after: number): Promise<Doubt[]> {
  const entries = await runtime.store.read(ref, (it) =>
    it.entries({ active: true, order: "newest", limit: MOST_ENTRIES }),
  );
  const doubts = entries.flatMap(
    ({ kind, text, source, lasting, salience, verdict, details: { mayReplace, repeatOf } }) => {
      const chance = Math.max(
        kind === "remark" && !repeatOf ? Math.max(lasting, salience * 0.8) : 0,
        mayReplace ? 0.85 : 0,
      );
      const isOpen = source && source.turn > after && !verdict && chance >= WORTH_MENTIONING;
      return isOpen ? { text, turn: source.turn, chance, mayReplace } : [];
    },
  );
  return doubts.sort((a, b) => b.chance - a.chance);
}
