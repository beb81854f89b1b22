import { fingerprint, groupBy } from "@cc/base";
import type { Session } from "@cc/core";
import { cleanText, observeMany, type StoredTurn } from "@cc/core/internal";
import type { LogMessage } from "../hosts/host.js";

/** A hook and a log that note a prompt this close together mean the same one. */
const SAME_MOMENT_MS = 5000;

const evened = (text: string) => text.replace(/\s+/g, " ").trim();
const keyOf = ({ role, text }: Pick<LogMessage, "role" | "text">) => `${role} ${evened(text)}`;
const sizeMark = (text: string) => `m${evened(text).length}.`;

/**
 * The id under which a message is stored. It outlives the text, so it holds only its length, which is enough to
 * keep a log from bringing a forgotten turn back. The same `source` gives the same id.
 */
export function messageId({ role, text }: LogMessage, source = `${Date.now()} ${Math.random()}`): string {
  return sizeMark(text) + fingerprint(`${role} ${source}`);
}

/** Tells which of a log's messages a session already holds. Each turn stands for one message. */
export class HeldTurns {
  private readonly unclaimed: Set<StoredTurn>;
  private readonly byWords: Map<string, StoredTurn[]>;
  private readonly erased: StoredTurn[];
  private readonly byMoment: Map<number, StoredTurn[]>;

  constructor(turns: StoredTurn[]) {
    this.unclaimed = new Set(turns);
    this.erased = turns.filter(({ text }) => text === "");
    const newestFirst = turns.toReversed();
    const timed = newestFirst.filter(({ role, text }) => role === "user" || text === "");
    this.byWords = groupBy(newestFirst, keyOf);
    this.byMoment = groupBy(timed, ({ at }) => momentOf(at));
  }

  claim(message: LogMessage): StoredTurn | undefined {
    if (this.unclaimed.size === 0) return undefined;
    const turn =
      this.withWords(message) ?? this.withWords({ ...message, text: cleanText(message.text) }) ?? this.like(message);
    if (turn) this.unclaimed.delete(turn);
    return turn;
  }

  private withWords(message: LogMessage): StoredTurn | undefined {
    const turns = this.byWords.get(keyOf(message)) ?? [];
    for (let turn = turns.pop(); turn; turn = turns.pop()) if (this.unclaimed.has(turn)) return turn;
    return undefined;
  }

  /** A turn that was erased, or a prompt that the host gave the hook with more or less around it. */
  private like({ role, text, at, aside }: LogMessage): StoredTurn | undefined {
    const isFree = (turn: StoredTurn) => turn.role === role && this.unclaimed.has(turn);
    const mark = sizeMark(text);
    const erased = this.erased.find((turn) => turn.messageId?.startsWith(mark) && isFree(turn));
    if (erased || aside || !at) return erased;
    return [0, -1, 1]
      .flatMap((step) => this.byMoment.get(momentOf(at) + step) ?? [])
      .find((turn) => isFree(turn) && isSameMoment(turn.at, at) && overlaps(turn, text));
  }
}

const momentOf = (at: string | Date) => Math.floor(new Date(at).getTime() / SAME_MOMENT_MS);

/** Equal times come from a log, not from a hook. */
function isSameMoment(stored: string, logged: string | Date): boolean {
  const gap = Math.abs(Date.parse(stored) - new Date(logged).getTime());
  return gap > 0 && gap < SAME_MOMENT_MS;
}

function overlaps(turn: StoredTurn, text: string): boolean {
  const [stored, logged] = [` ${evened(turn.text)} `, ` ${evened(text)} `];
  return turn.text === "" || stored.includes(logged) || logged.includes(stored);
}

/** Observes messages in order, and sets the goals that they state outright. */
export async function storeMessages(session: Session, messages: LogMessage[], observe = observeMany) {
  const observations = [];
  for (let from = 0; from < messages.length; ) {
    const next = messages.findIndex(({ goal }, n) => n >= from && goal);
    const run = messages.slice(from, next < 0 ? undefined : next + 1);
    observations.push(...(await observe(session, run)));
    const { goal, role } = run.at(-1) ?? {};
    if (goal && !observations.at(-1)?.duplicate) {
      await session.remember({ action: "goal", text: goal, origin: role === "user" ? "user" : "agent" });
    }
    from += run.length;
  }
  return observations;
}
