import { hashText } from "@cc/base";
import type { Address, Entry, EventAction, NewEntry, NewEvent, SessionWriter } from "@cc/context-store";
import type { Change } from "../types.js";

const PREFIXES = { goal: "g", rule: "r", done: "d", dead_end: "x", remark: "m" };
/** No vowels, so that an id spells no word, and none of the characters that look alike. */
const ALPHABET = "23456789bcdfghjkmnpqrstvwxz";

export type Draft = Pick<NewEntry, "kind" | "text"> &
  Partial<Pick<NewEntry, "tier" | "salience" | "lasting" | "details" | "origin">>;

export interface Cause {
  origin: Entry["origin"];
  at: string;
  /** The turn whose words bring the changes about. */
  address?: Address;
  /** Who read that turn so, unless the change was asked for. */
  judge?: NewEvent["judge"];
  /** What new ids begin with. @default a letter for their kind */
  prefix?: string;
}

/** Makes the changes of one message or request, and lists those that the caller should hear of. */
export class Ledger {
  readonly changes: Change[] = [];
  private added = 0;

  constructor(
    private readonly stored: SessionWriter,
    private readonly cause: Cause,
    /** The project's rules, whose ids are taken. */
    private readonly taken: readonly { id: string }[] = [],
  ) {}

  get at(): string {
    return this.cause.at;
  }

  /** A short id that the user has not used. It does not come from the words, since it may outlive them. */
  private async newId(draft: Draft): Promise<string> {
    // A suggestion keeps its id when it becomes a rule.
    const kind = draft.lasting || draft.details?.file ? "rule" : draft.kind;
    const { address = Math.random(), judge } = this.cause;
    const place = `${address} ${judge} ${this.added++} ${draft.text.length}`;
    for (let attempt = 0; ; attempt++) {
      let hash = hashText(`${attempt} ${place}`);
      if (kind === "remark") return `${PREFIXES.remark}${hash.toString(36)}`;
      let id = `${this.cause.prefix ?? PREFIXES[kind]}${ALPHABET[hash % 8]}`;
      hash >>>= 3;
      for (let length = Math.min(6, 2 + (attempt >> 1)); length > 0; length--) {
        id += ALPHABET[hash % ALPHABET.length];
        hash = Math.floor(hash / ALPHABET.length);
      }
      if (!this.taken.some((rule) => rule.id === id) && (await this.stored.countEntries({ from: "user", id })) === 0)
        return id;
    }
  }

  /** `personal` makes a rule outlast the session. */
  async add(draft: Draft, { personal = false } = {}): Promise<Entry> {
    const { origin, at, address } = this.cause;
    const entry = await this.stored.addEntry(
      { id: await this.newId(draft), origin, at, ...draft },
      { address, detached: personal && address === undefined },
    );
    if (entry.kind === "remark") return entry;
    await this.write(entry, "added", {});
    if (personal) await this.write(entry, "kept", {});
    this.report(entry, "added");
    return entry;
  }

  /** Records an event, and updates `entry` in place. */
  async change(entry: Entry, action: EventAction, how: { quote?: string; by?: { id: string } } = {}) {
    const wasRemark = entry.kind === "remark";
    await this.write(entry, action, how);
    if (action === "suggested" || action === "passed") return;
    const asked = this.cause.origin === "user" && !this.cause.judge;
    if (asked || !wasRemark || entry.kind !== "remark") this.report(entry, action, how.by);
  }

  private async write(entry: Entry, action: EventAction, how: { quote?: string; by?: { id: string } }) {
    const { origin, at, address, judge = null } = this.cause;
    // A quote is erased with its turn, so one that has no turn is not kept.
    const quote = address === undefined ? null : (how.quote ?? null);
    const event = { action, origin, at, judge, cause: address ?? null, quote, by: how.by?.id ?? null };
    Object.assign(entry, await this.stored.addEvent(entry, event));
  }

  private report({ kind, id, scope, text }: Entry, action: Change["action"], by?: { id: string }): void {
    const what =
      action === "dismissed" ? "suggestion" : action === "unpinned" ? "rule" : kind === "remark" ? "suggestion" : kind;
    this.changes.push({ action, kind: what, id, text, scope, ...(by && { by: by.id }) });
  }
}
