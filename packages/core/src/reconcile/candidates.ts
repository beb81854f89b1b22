import type { Address, Entry, SessionReader } from "@cc/context-store";
import { searchTerms } from "@cc/tfidf/internal";
import { rulesInForce } from "../rules/list-rules.js";

// These bounds keep a message's cost flat, however long its session is.
const RULES = 500;
const FEW_RULES = 12;
const RECENT_TURNS = 16;
const TERMS = 8;
const TURNS_PER_TERM = 40;
const RELATED_TURNS = 24;

/** The entries that a message may change. Each is read once, so that a change to it shows everywhere. */
export class Candidates {
  private readonly known = new Map<number, Entry>();
  private readonly loaded = new Set<string>();
  private readonly searched = new Map<string, Address[]>();

  /** `turn` hides what was said after it. */
  constructor(
    private readonly stored: SessionReader,
    private readonly turn?: { turn: number; session: string },
  ) {}

  add(entry: Entry): Entry {
    if (!this.known.has(entry.key)) this.known.set(entry.key, entry);
    return this.known.get(entry.key) ?? entry;
  }

  /** Those in force, newest first. */
  private async select(name: string, read: () => Promise<Entry[]>, wanted: (entry: Entry) => boolean) {
    if (!this.loaded.has(name)) for (const entry of await read()) this.add(entry);
    this.loaded.add(name);
    const visible = (entry: Entry) => entry.status === "active" && entry.scope !== "project" && this.age(entry) >= 0;
    return [...this.known.values()].filter((entry) => visible(entry) && wanted(entry)).sort((a, b) => b.key - a.key);
  }

  /** How many turns ago it was said. Infinite for an entry that is not from this conversation. */
  age({ source }: Entry): number {
    return this.turn && source?.session === this.turn.session ? this.turn.turn - source.turn : Infinity;
  }

  rules(): Promise<Entry[]> {
    return this.select(
      "rules",
      () => rulesInForce(this.stored, RULES),
      ({ kind }) => kind === "rule",
    );
  }

  /** The rules that a text may bear on: all of a few, and of many the newest and those that `mayTouch` it. */
  async rulesNear(text: string): Promise<Entry[]> {
    const rules = await this.rules();
    if (rules.length <= FEW_RULES) return rules;
    const touches = (await import("./may-touch.js")).mayTouch(text);
    return rules.filter((rule, at) => at < FEW_RULES / 2 || rule.details.temporary || touches(rule.text));
  }

  /** The remarks that came closest to being rules. */
  nearRules(): Promise<Entry[]> {
    const read = () => this.stored.entries({ kind: "remark", active: true, order: "salience", limit: FEW_RULES });
    return this.select("near rules", read, ({ kind, details }) => kind === "remark" && (details.lasting ?? 0) >= 0.35);
  }

  /** Entries of any kind from the last few turns. */
  recent(): Promise<Entry[]> {
    const now = this.turn?.turn ?? -1;
    const turns = Array.from({ length: Math.min(now + 1, RECENT_TURNS) }, (_, back) => now - back);
    const read = () => this.stored.entries({ addresses: turns.map((turn) => this.stored.address(turn)) });
    return this.select("recent", read, (entry) => this.age(entry) < RECENT_TURNS);
  }

  private async turnsAbout(text: string): Promise<Address[]> {
    const terms = [...new Set(searchTerms(text))].slice(0, 4 * TERMS);
    const { frequencies } = await this.stored.corpus(terms);
    const rarest = [...frequencies].sort((a, b) => a[1] - b[1]).filter(([, turns]) => turns > 1 || !this.turn);
    const postings = await this.stored.postings(
      rarest.slice(0, TERMS).map(([term]) => term),
      { reach: "current", limit: TURNS_PER_TERM },
    );
    const scores = new Map<number, number>();
    for (const list of postings.values()) {
      for (const { address } of list) scores.set(address, (scores.get(address) ?? 0) + 1 / Math.log(2 + list.length));
    }
    const best = [...scores].sort((a, b) => b[1] - a[1] || b[0] - a[0]).slice(0, RELATED_TURNS);
    return best.map(([address]) => address);
  }

  /** Entries of any kind from the turns that share the rarest words with a text. */
  async about(text: string): Promise<Entry[]> {
    const addresses = this.searched.get(text) ?? (await this.turnsAbout(text));
    this.searched.set(text, addresses);
    const wanted = ({ source }: Entry) => source !== null && addresses.includes(source.address);
    return this.select(`about ${text}`, () => this.stored.entries({ addresses }), wanted);
  }

  async remarksAbout(text: string): Promise<Entry[]> {
    return (await this.about(text)).filter(({ kind }) => kind === "remark");
  }
}
