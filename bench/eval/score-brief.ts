// Compares one brief with a conversation's labels.
import type { Brief, BriefItem } from "@cc/core";
import type { Conversation, Label } from "./conversations.js";

/** One observation of a figure. `misses` are the words that cost it. */
export type Mark = [figure: string, value: number, misses?: string[]];

/** Characters that two texts must have in common for one to count as showing the other. */
const SHOWN = 16;

const plain = (text: string) => text.normalize("NFKC").toLowerCase().split(/\s+/).filter(Boolean).join(" ");

/** A line may have been shortened, so its longest whole part stands for it. */
const coreOf = ({ text }: BriefItem) => plain(text.split(/["…]/).reduce((a, b) => (b.length > a.length ? b : a)));

/** The share of `all` that is not among `misses`. Nothing, where there is nothing to count. */
const share = (figure: string, all: readonly unknown[], misses: string[]): Mark[] =>
  all.length > 0 ? [[figure, 1 - misses.length / all.length, misses]] : [];

export class Labels {
  /** By turn: what the user typed, and that with what they pasted. */
  private readonly own: string[];
  private readonly whole: string[];

  constructor(private readonly conversation: Conversation) {
    const texts = conversation.turns.map(({ role, text }) => (role === "user" ? text : ""));
    const lines = texts.map((text) => text.split("\n"));
    for (const { turn, lines: range } of conversation.pasted) lines[turn]?.fill("", range[0], range[1] + 1);
    this.own = lines.map((it) => plain(it.join(" ")));
    this.whole = texts.map(plain);
  }

  private touches(item: BriefItem, { turn, span }: Label): boolean {
    const [a, b] = [coreOf(item), plain(span)];
    const [startA = -1, startB = -1] = [a, b].map((it) => this.own[turn]?.indexOf(it));
    return Math.min(startA, startB) >= 0 && Math.max(startA, startB) < Math.min(startA + a.length, startB + b.length);
  }

  /** The figures of a brief taken after the turn `now`. */
  during(brief: Brief, now: number): Mark[] {
    const { rules, holds, ok, goals } = this.conversation;
    const holding = (labels: Label[]) => labels.filter(({ turn, until }) => turn <= now && (until ?? now + 1) > now);
    const items = (kinds: RegExp) => brief.items.filter(({ kind }) => kinds.test(kind));
    const [own = [], whole = []] = [this.own, this.whole].map((texts) => texts.slice(0, now + 1));
    const absent = (words: string[], from: string[]) => words.filter((it) => !from.some((text) => text.includes(it)));

    const listed = items(/^rule/);
    const allowed = holding([...rules, ...holds, ...ok]);
    const wrong = listed.filter((item) => !allowed.some((it) => this.touches(item, it))).map(({ text }) => text);
    const wanted = [...new Set(holding(rules).map(({ span }) => plain(span)))];
    const quoted = items(/goal|rule|remark|request/);
    const pasted = absent(quoted.map(coreOf), own).filter((it) => absent([it], whole).length === 0);
    const pinned = listed.map(({ text }) => plain(text));
    const marks: Mark[] = [
      ...share("right", listed, wrong),
      ["wrongRules", wrong.length],
      ...share("kept", wanted, absent(wanted, [plain(brief.text)])),
      ...share("pinned", wanted, absent(wanted, pinned)),
      ["tokens", brief.tokens],
    ];
    if (quoted.length > 0) marks.push(["pasted", pasted.length / quoted.length, pasted]);

    const goal = holding(goals).reduce<Label | undefined>((a, b) => (a && a.turn > b.turn ? a : b), undefined);
    const [shown = ""] = items(/goal/).map(coreOf);
    const named = shown.length >= Math.min(4, goal?.span.length ?? 0) && own[goal?.turn ?? -1]?.includes(shown);
    if (goal) marks.push(...share("goal", [goal], named ? [] : [goal.span]));

    const latest = own.findLast(Boolean) ?? "";
    const all = quoted.map(({ text }) => plain(text)).join("\n");
    const starts = [...Array(Math.max(0, latest.length - SHOWN) + 1).keys()];
    const found = starts.some((at) => all.includes(latest.slice(at, at + SHOWN)));
    return latest ? [...marks, ...share("latest", [latest], found ? [] : [latest])] : marks;
  }

  /** The figures of the first brief of the user's next conversation. */
  after(brief: Brief): Mark[] {
    const lasting = this.conversation.rules.filter(({ personal, until }) => personal && until === undefined);
    const spans = [...new Set(lasting.map(({ span }) => plain(span)))];
    const carried = spans.flatMap((it) => share("carried", [it], plain(brief.text).includes(it) ? [] : [it]));
    return [...carried, ["nextTokens", brief.tokens]];
  }
}
