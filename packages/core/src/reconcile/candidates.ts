import type { Entry, EntryQuery, SessionReader } from "@cc/context-store";
import { closenessTo } from "@cc/intent/relate";

// These bounds keep a message's cost flat, however long the user's history is.
const RULES = 500;
const REMARKS = 100;
const SUGGESTIONS = 200;
const KNOWN = 1500;
const COMPARED = 24;

const POOLS = {
  own: [{ kind: "rule", active: true, order: "newest", limit: RULES }],
  goals: [
    { kind: "goal", active: true, limit: 1 },
    { kind: "goal", active: true, order: "newest", limit: REMARKS },
  ],
  remarks: [
    { kind: "remark", active: true, order: "salience", limit: REMARKS },
    { kind: "remark", active: true, order: "newest", limit: REMARKS / 4 },
  ],
  wider: [
    { from: "personal", active: true, order: "newest", limit: RULES },
    { from: "user", suggestions: "open", order: "worth", limit: SUGGESTIONS },
    { from: "user", suggestions: "open", order: "newest", limit: SUGGESTIONS },
    { from: "user", suggestions: "dismissed", order: "newest", limit: RULES },
  ],
} satisfies Record<string, EntryQuery[]>;

/** The entries that one transaction may change. Each is read once, so that a change to it shows everywhere. */
export class Candidates {
  private readonly known = new Map<number, Entry>();
  private readonly loaded = new Set<string>();

  constructor(
    private readonly stored: SessionReader,
    private readonly session: string,
  ) {}

  add(entry: Entry): Entry {
    const known = this.known.get(entry.key) ?? entry;
    this.known.set(entry.key, known);
    // A long import starts afresh now and then.
    if (this.known.size > 2 * KNOWN) {
      this.known.clear();
      this.loaded.clear();
    }
    return known;
  }

  /** Reads some pools together, where each query would otherwise wait for the last. */
  async load(pools: (keyof typeof POOLS)[]): Promise<void> {
    const missing = pools.filter((it) => !this.loaded.has(it));
    for (const pool of missing) this.loaded.add(pool);
    const lists = await Promise.all(missing.flatMap((pool) => POOLS[pool].map((query) => this.stored.entries(query))));
    for (const entry of lists.flat()) this.known.set(entry.key, this.known.get(entry.key) ?? entry);
  }

  /** Those in force, newest first. */
  private async select(pools: (keyof typeof POOLS)[], wanted: (entry: Entry) => boolean): Promise<Entry[]> {
    await this.load(pools);
    const found: Entry[] = [];
    for (const entry of this.known.values()) {
      if (entry.status === "active" && entry.scope !== "project" && wanted(entry)) found.push(entry);
    }
    return found.sort((a, b) => b.key - a.key);
  }

  /** Whether it holds in this conversation, and is not another one's suggestion. */
  holdsHere = ({ session, scope }: Entry) => session === this.session || scope === "personal";

  holds(): Promise<Entry[]> {
    const isHold = ({ kind, details, scope, source }: Entry) =>
      kind === "rule" && details.temporary === true && scope === "session" && source?.session === this.session;
    return this.select(["own"], isHold);
  }

  goals(): Promise<Entry[]> {
    return this.select(["goals"], ({ kind }) => kind === "goal");
  }

  /** This conversation's goals, rules and remarks. */
  own(): Promise<Entry[]> {
    return this.select(["own", "goals", "remarks"], ({ session }) => session === this.session);
  }

  /** The rules, remarks and suggestions that have most in common with a text. */
  async near(text: string): Promise<Entry[]> {
    const closeness = closenessTo(text);
    const scores = new Map<Entry, number>();
    const found = await this.select(["own", "remarks", "wider"], (entry) => {
      const open = this.holdsHere(entry) || entry.verdict !== "passed";
      if (!open || entry.kind === "goal" || entry.details.repeatOf) return false;
      const score = closeness(entry.text);
      if (score > 0) scores.set(entry, score + (entry.kind === "rule" ? 0.5 : 0) - entry.text.length / 1000);
      return score > 0;
    });
    return found.sort((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0)).slice(0, COMPARED);
  }
}
