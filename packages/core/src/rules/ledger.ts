import { hashText } from "@cc/base";
import type { Address, Cut, Entry, NewEntry, SessionWriter } from "@cc/context-store";
import type { Change } from "../types.js";
import { currentText } from "./entry-text.js";

const PREFIXES = { goal: "g", rule: "r", done: "d", dead_end: "x", remark: "m" };
/** No vowels, so that an id spells no word, and none of the characters that look alike. */
const ALPHABET = "23456789bcdfghjkmnpqrstvwxz";

export type Draft = Pick<NewEntry, "kind" | "text"> &
  Partial<Pick<NewEntry, "tier" | "salience" | "details" | "origin">>;

export interface Cause {
  origin: Entry["origin"];
  at: string;
  /** The turn whose words bring the changes about. */
  address?: Address;
}

/** Makes the changes of one message or request, and lists those that the caller should hear of. */
export class Ledger {
  readonly changes: Change[] = [];

  constructor(
    private readonly stored: SessionWriter,
    private readonly cause: Cause,
    /** Ids that the project's rules use. */
    private readonly taken: readonly string[] = [],
  ) {}

  /** A short id that the user has not used. The same words in the same place get the same one. */
  async newId({ kind, text }: Draft): Promise<string> {
    for (let attempt = 0; ; attempt++) {
      let hash = hashText(`${attempt} ${this.cause.address} ${text}`);
      if (kind === "remark") return `${PREFIXES.remark}${hash.toString(36)}`;
      let id = `${PREFIXES[kind]}${ALPHABET[hash % 8]}`;
      hash >>>= 3;
      for (let length = Math.min(6, 2 + (attempt >> 1)); length > 0; length--) {
        id += ALPHABET[hash % ALPHABET.length];
        hash = Math.floor(hash / ALPHABET.length);
      }
      if (!this.taken.includes(id) && (await this.stored.countEntries({ from: "user", id })) === 0) return id;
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
    this.report(entry, "added", entry.text);
    return entry;
  }

  /** Records an event, and updates `entry` in place. */
  async change(entry: Entry, action: Change["action"], how: { quote?: string; by?: Entry; cut?: Cut } = {}) {
    const text = how.cut ? entry.text.slice(...how.cut) : currentText(entry);
    await this.write(entry, action, how);
    this.report(entry, action, action === "restored" ? currentText(entry) : text, how.by);
  }

  private async write(entry: Entry, action: Change["action"], how: { quote?: string; by?: Entry; cut?: Cut }) {
    const { origin, at, address } = this.cause;
    // A quote is erased with its turn, so one that has no turn is not kept.
    const quote = address === undefined ? null : (how.quote ?? null);
    const event = { action, origin, at, cause: address ?? null, quote, by: how.by?.id ?? null, cut: how.cut ?? null };
    Object.assign(entry, await this.stored.addEvent(entry, event));
  }

  private report({ kind, id, scope }: Entry, action: Change["action"], text: string, by?: Entry): void {
    if (kind !== "remark") this.changes.push({ action, kind, id, text, scope, ...(by && { by: by.id }) });
  }
}
