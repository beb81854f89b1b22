// A reviewer's edits, made through the same ledger and under an agent's limits.
import type { Entry, SessionWriter, Turn } from "@cc/context-store";
import { closenessTo, relate } from "@cc/intent/relate";
import type { Answer, Edit, Quoted } from "@cc/intent/review";
import { backs } from "../reconcile/policy.js";
import { pin } from "../rules/add-entry.js";
import { Ledger } from "../rules/ledger.js";
import { rulesInForce } from "../rules/list-rules.js";
import { retire, standingOf, type Writing } from "../rules/retire.js";
import type { Change } from "../types.js";
import type { Batch } from "./read-batch.js";

/** A suggestion that the offline judge rates this high stays one, though the reviewer passed over it. */
const BEYOND_DOUBT = 0.8;

const overlaps = ({ text }: Entry, quote: string) =>
  text.includes(quote.replace(/[.!。！]$/, "")) || quote.includes(text);

class Applying {
  readonly ledgers: Ledger[] = [];
  /** The entries that the reviewer spoke for. */
  readonly upheld = new Set<number>();

  constructor(
    private readonly stored: SessionWriter,
    private readonly batch: Batch,
    private readonly at: string,
  ) {}

  /** An edit belongs to the turn that it quotes, so that a rewind undoes it and forgetting erases it. */
  writing(address = this.batch.turns.at(-1)?.address): Writing {
    const ledger = new Ledger(
      this.stored,
      { origin: "user", judge: "reviewer", at: this.at, address },
      this.batch.listed.filter(({ key }) => !key),
    );
    this.ledgers.push(ledger);
    return { stored: this.stored, ledger };
  }

  /** The entry as it is now, unless the reviewer may not change it. */
  async listed(at: number | undefined, anyMark = false): Promise<Entry | undefined> {
    const item = this.batch.listed[at ?? -1];
    if (!item || (item.mark === "fixed" && !anyMark)) return undefined;
    return (await this.stored.entries({ from: "user", id: item.id })).find(({ key }) => key === item.key);
  }

  /** What the user added by hand goes only when they plainly lift it, and a wider rule only on words that speak of it. */
  async mayRetire(entry: Entry, { quote }: Quoted, turn: Turn, change: "withdraw" | "replace"): Promise<boolean> {
    const own = entry.source?.session === turn.session;
    if (entry.status !== "active" || (own && (entry.source?.turn ?? 0) > turn.turn)) return false;
    const byHand = (await this.stored.events([entry])).some(
      ({ judge, origin, action }) => !judge && origin === "user" && action !== "repeated",
    );
    if (byHand && entry.kind === "rule") return backs(quote, { text: entry.text, standing: standingOf(entry) }, change);
    return own || closenessTo(quote)(entry.text) + closenessTo(entry.text)(quote) > 0;
  }

  async retire(writing: Writing, entry: Entry, turn: Turn, how: { quote: string; by?: Entry }): Promise<void> {
    if (entry.session !== turn.session && entry.scope === "session") return writing.ledger.change(entry, "passed", how);
    const over = entry.details.temporary || entry.kind === "goal";
    return retire(writing, entry, how.by ? "replaced" : over ? "fulfilled" : "withdrawn", how);
  }

  async pin(writing: Writing, edit: Edit & Quoted, turn: Turn, held: readonly Entry[]): Promise<Entry | undefined> {
    const { stored, ledger } = writing;
    const old = "other" in edit ? await this.listed(edit.other) : undefined;
    const replaces =
      old && !held.some(({ key }) => key === old.key) && (await this.mayRetire(old, edit, turn, "replace"));
    const personal = edit.do === "always" || (replaces === true && old.scope === "personal");
    const pinned = held.find(
      (it) => it.kind === "rule" && it.status === "active" && Boolean(it.details.temporary) === (edit.do === "hold"),
    );
    const same =
      pinned ??
      (await rulesInForce(stored)).find(
        (it) => it.key !== old?.key && !it.details.temporary && relate(edit.quote, it.text).repeats,
      );
    // The user, or a later turn, has settled these words meanwhile.
    if (!same && held.some(({ status, verdict }) => status !== "active" || verdict === "dismissed")) return undefined;
    const request = { action: "add", origin: "agent", temporary: edit.do === "hold" } as const;
    for (const other of same ? [] : held.filter(({ kind }) => kind === "rule")) await ledger.change(other, "unpinned");
    const rule = same ?? (await pin({ ...writing, request, quote: { text: edit.quote, turn } }, "rule", personal));
    if (personal && rule.scope === "session" && !rule.details.temporary)
      await ledger.change(rule, "kept", { quote: edit.quote });
    // Of a past conversation, a rule must rank above what only may be one.
    if (this.batch.history && edit.do === "rule" && rule.scope === "session" && rule.lasting > 0 && !rule.verdict)
      await ledger.change(rule, "suggested");
    if (replaces) await this.retire(writing, old, turn, { quote: edit.quote, by: rule });
    return rule;
  }

  async moveGoal(writing: Writing, { quote }: Quoted, turn: Turn, held: readonly Entry[]): Promise<void> {
    const goals = await this.stored.entries({ kind: "goal", active: true, order: "newest", limit: 10 });
    const last = this.batch.turns.at(-1);
    if (goals.some(({ source, at }) => (source ? source.turn > (last?.turn ?? 0) : at > turn.at))) return;
    // The offline judge's guesses give way, but for one in these very words.
    const same = goals.find(({ key }) => held.some((it) => it.key === key));
    for (const guess of goals.filter(
      ({ key }) => this.batch.listed.some((it) => it.key === key) && key !== same?.key,
    )) {
      await writing.ledger.change(guess, (guess.source?.turn ?? 0) < turn.turn ? "fulfilled" : "withdrawn", { quote });
    }
    if (!same)
      await pin(
        { ...writing, request: { action: "goal", origin: "agent" }, quote: { text: quote, turn } },
        "goal",
        false,
      );
  }

  async judgeGuess(edit: Extract<Edit, { do: "unpin" | "restore" }>): Promise<void> {
    const entry = await this.listed(edit.rule);
    const mark = this.batch.listed[edit.rule]?.mark;
    const events = entry ? await this.stored.events([entry]) : [];
    const last = events.findLast(({ action }) => action !== "repeated");
    if (!entry || last?.judge !== "offline") return;
    const { ledger } = this.writing(last.source?.address);
    if (edit.do === "restore")
      return mark === "ended" && entry.status !== "active" ? ledger.change(entry, "restored") : undefined;
    if (entry.status !== "active" || !mark?.endsWith("guess")) return;
    await ledger.change(entry, entry.kind === "goal" ? "withdrawn" : "unpinned");
    if (entry.kind !== "goal") return ledger.change(entry, "passed");
    // The goal that it displaced comes back.
    const over = await this.stored.entries({ kind: "goal", active: false, order: "newest", limit: 10 });
    const ended = (await this.stored.events(over)).find(
      (it) => it.action === "fulfilled" && it.source?.address === entry.source?.address,
    );
    for (const goal of over.filter(({ key }) => key === ended?.entry)) await ledger.change(goal, "restored");
  }

  async apply(edit: Edit): Promise<void> {
    if (edit.do === "conflict") {
      const [a, b] = [edit.rule, edit.other].sort((x, y) => y - x);
      const entry = await this.listed(a, true);
      const by = this.batch.listed[b ?? -1];
      if (entry?.status === "active" && by && entry.contradicts !== by.id)
        await this.writing().ledger.change(entry, "disputed", { by });
      return;
    }
    if (!("quote" in edit)) return this.judgeGuess(edit);
    const turn = this.batch.shown[edit.turn];
    if (!turn) return;
    const { quote } = edit;
    const writing = this.writing(turn.address);
    const held = (await this.stored.entries({ addresses: [turn.address] })).filter((it) => overlaps(it, quote));
    const active = held.filter(({ status }) => status === "active");
    if (edit.do === "goal") return this.moveGoal(writing, edit, turn, held);
    if (edit.do === "maybe") {
      for (const entry of active.filter(({ kind }) => kind === "remark"))
        await writing.ledger.change(entry, "suggested");
    } else if (edit.do === "outdated") {
      const { ledger } = this.writing();
      for (const entry of active.filter(({ kind, key }) => kind !== "goal" && !this.upheld.has(key))) {
        const byHand = (await this.stored.events([entry])).some(({ judge }) => !judge);
        if (!byHand) await retire({ ...writing, ledger }, entry, entry.details.temporary ? "fulfilled" : "withdrawn");
      }
    } else if (edit.do === "end" || edit.do === "done") {
      const goals =
        edit.do === "done" ? await this.stored.entries({ kind: "goal", active: true, order: "newest", limit: 10 }) : [];
      const entry =
        edit.do === "end"
          ? await this.listed(edit.rule)
          : goals.find(({ source }) => (source?.turn ?? -1) < (this.batch.turns[0]?.turn ?? 0));
      if (entry && (await this.mayRetire(entry, edit, turn, "withdraw")))
        await this.retire(writing, entry, turn, { quote });
    } else this.upheld.add((await this.pin(writing, edit, turn, held))?.key ?? 0);
  }
}

/** Guesses are settled first, so that a wrong one is out of the way, and what is outdated last. */
const ORDER: Partial<Record<Edit["do"], number>> = { unpin: -1, restore: -1, outdated: Infinity, conflict: Infinity };
const placeOf = (edit: Edit) => ORDER[edit.do] ?? ("turn" in edit ? edit.turn + (edit.do === "done" ? 0 : 0.5) : 0);

export async function applyAnswer(stored: SessionWriter, batch: Batch, answer: Answer, at: string): Promise<Change[]> {
  const applying = new Applying(stored, batch, at);
  for (const edit of answer.edits.toSorted((a, b) => placeOf(a) - placeOf(b) || 0)) await applying.apply(edit);
  const addresses = answer.whole ? batch.shown.map(({ address }) => address) : [];
  for (const remark of await stored.entries({ kind: "remark", active: true, addresses })) {
    const passing = remark.lasting > 0 && remark.lasting < BEYOND_DOUBT && !remark.verdict && remark.repeats === 0;
    if (passing) await applying.writing(remark.source?.address).ledger.change(remark, "passed");
  }
  return applying.ledgers.flatMap(({ changes }) => changes);
}
