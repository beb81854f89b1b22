import { readdirSync, readFileSync } from "node:fs";
import { createClassifier, type Statement } from "@cc/intent";
import { type Message, parseLine, readData } from "../../intent/training/read-data.js";
import { featuresOf, type Pair } from "../src/reconcile/pair-features.js";
import { type Slots, slotsOf } from "../src/reconcile/pair-model.js";
import { profileOf } from "../src/reconcile/profile.js";

export interface Example {
  slots: Slots;
  retires: boolean;
  lifts: boolean;
  /** `written` pairs are labelled; the others are a rule and a message that were written apart. */
  source: "written" | "ordinary" | "crossed";
  /** Examples with the same later message share it, and so stay on one side of a split. */
  group: number;
}

interface Later {
  language: string;
  statements: Statement[];
  setsRule: boolean;
}

/** Unrelated messages tried against each rule. Only those that something ties to it become examples. */
const TRIES = { ordinary: 60, crossed: 25 };
const ADJACENT_SHARE = 0.12;
const DATA = new URL("../../intent/training/data/", import.meta.url);
const classifier = createClassifier();

async function toLater({ file, text, marks }: Message): Promise<Later> {
  const { statements } = await classifier.classify(text);
  return { language: file.slice(0, 2), statements, setsRule: marks.some(({ kind }) => kind === "rule") };
}

async function readWritten() {
  const pairs = [];
  for (const file of readdirSync(DATA)
    .filter((name) => name.includes("-changes-"))
    .sort()) {
    const text = readFileSync(new URL(file, DATA), "utf8");
    for (const [, relation, plus, first = "", second = ""] of text.matchAll(
      /^#pair ([RWEK])(\+?)\r?\n(.+)\r?\n(.+)/gm,
    )) {
      const earlier = parseLine(first, file);
      const [mark = { start: 0, end: earlier.text.length, kind: "rule" }] = earlier.marks;
      const rule = {
        earlier: profileOf(earlier.text.slice(mark.start, mark.end)),
        temporary: mark.kind === "temporary",
      };
      pairs.push({ relation, adjacent: plus === "+", rule, later: await toLater(parseLine(second, file)) });
    }
  }
  return pairs;
}

/** The written pairs, and each one's rule beside messages that have nothing to do with it. */
export async function readExamples(random: () => number): Promise<{ examples: Example[]; unlinked: number }> {
  const written = await readWritten();
  const ordinary: Later[] = [];
  for (const message of readData()) {
    const changes = message.marks.some(({ revises, kind }) => revises || kind === "proceed");
    if (!changes && !message.file.includes("-changes-")) ordinary.push(await toLater(message));
  }
  const pools = { ordinary, crossed: written.map(({ later }) => later) };
  const examples: Example[] = [];
  let unlinked = 0;
  function add(pair: Pair, labels: Omit<Example, "slots">): void {
    const features = featuresOf(pair);
    if (features) examples.push({ ...labels, slots: slotsOf(features) });
    else if (labels.retires) unlinked++;
  }

  for (const [group, { relation, adjacent, rule, later }] of written.entries()) {
    const labels = { retires: relation !== "K", lifts: relation === "W" || relation === "E" };
    add(
      { ...rule, later: later.statements, adjacent: adjacent || random() < ADJACENT_SHARE },
      { ...labels, source: "written", group },
    );
    for (const source of ["ordinary", "crossed"] as const) {
      for (let left = rule.temporary ? 8 : TRIES[source], tries = 0; left > 0 && tries < 1000; tries++) {
        const at = Math.floor(random() * pools[source].length);
        const other = pools[source][at];
        // "Scratch that" or "go ahead" would fit this rule as well as its own.
        const fitsAny =
          source === "crossed" && (written[at]?.adjacent || (rule.temporary && written[at]?.rule.temporary));
        if (!other || other.language !== later.language || fitsAny || written[at]?.rule.earlier === rule.earlier)
          continue;
        const pair = { ...rule, later: other.statements, adjacent: left-- === 1 };
        add(pair, { retires: false, lifts: false, source: other.setsRule ? "crossed" : source, group: at });
      }
    }
  }
  return { examples, unlinked };
}
