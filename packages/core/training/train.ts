// Trains the model that tells whether a message retires an earlier rule: `npx tsx packages/core/training/train.ts`.
// With --validate it holds out each fifth of the data in turn, prints the figures and writes nothing.
import { writeFileSync } from "node:fs";
import { seeded, shuffled } from "../../intent/training/random.js";
import { probability, SLOTS, STEP, scorePair } from "../src/reconcile/pair-model.js";
import { type Example, readExamples } from "./read-pairs.js";

const EPOCHS = 8;
const RATE = 0.2;
const DECAY = 0.002;
/** The share of wording features hidden at each step, so that no one phrase decides. */
const DROPOUT = 0.3;
const FOLDS = 5;
/** Two pairs on one subject may truly retire each other's rule, so a crossed pair is the least sure label. */
const TRUST = { written: 1, ordinary: 0.5, crossed: 0.1 };
const RETIRING_WEIGHT = 2;
const random = seeded(7);

/** AdaGrad on the log loss of the product of two heads. */
function fit(examples: readonly Example[]): Float32Array {
  const weights = new Float32Array(3 * SLOTS);
  const squares = new Float32Array(3 * SLOTS).fill(3);
  function step(slots: readonly number[], error: number): void {
    for (const slot of slots) {
      const gradient = error + DECAY * (weights[slot] ?? 0);
      squares[slot] = (squares[slot] ?? 0) + gradient * gradient;
      weights[slot] = (weights[slot] ?? 0) - (RATE * gradient) / Math.sqrt(squares[slot] ?? 1);
    }
  }
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { slots, retires, lifts, source } of shuffled([...examples], random)) {
      const same = probability(weights, slots.same, 1);
      // A crossed message may well change something. All that is known is that it is about something else.
      if (source === "crossed") {
        step(slots.same, TRUST.crossed * same);
        continue;
      }
      const seen = slots.change.filter(() => random() > DROPOUT);
      const change = probability(weights, seen, 1 / (1 - DROPOUT));
      const pull = retires ? -RETIRING_WEIGHT : (TRUST[source] * same * change) / Math.max(1e-6, 1 - same * change);
      step(slots.same, pull * (1 - same));
      step(seen, pull * (1 - change));
      if (retires) step(slots.lifts, probability(weights, slots.lifts, 1) - Number(lifts));
    }
  }
  return weights;
}

function validate(examples: readonly Example[], unlinked: number): void {
  const scored = Array.from({ length: FOLDS }).flatMap((_, fold) => {
    const weights = fit(examples.filter(({ group }) => group % FOLDS !== fold));
    return examples
      .filter(({ group }) => group % FOLDS === fold)
      .map((it) => ({ ...it, scores: scorePair(weights, it.slots, 1) }));
  });
  const rows = [0.3, 0.4, 0.5, 0.6, 0.7, 0.8].map((threshold) => {
    function share(wanted: (example: Example) => boolean, missed = 0): string {
      const all = scored.filter(wanted);
      return `${((100 * all.filter(({ scores }) => scores.retires >= threshold).length) / (all.length + missed)).toFixed(1)}%`;
    }
    return {
      threshold,
      found: share(({ retires }) => retires, unlinked),
      "false: written": share(({ retires, source }) => !retires && source === "written"),
      "false: ordinary": share(({ source }) => source === "ordinary"),
      "false: crossed": share(({ source }) => source === "crossed"),
    };
  });
  console.table(rows);
  console.log(`${examples.length} examples. Nothing ties ${unlinked} retiring messages to their rule.`);
}

const { examples, unlinked } = await readExamples(random);
if (process.argv.includes("--validate")) validate(examples, unlinked);
else {
  const bytes = Int8Array.from(fit(examples), (weight) => Math.max(-127, Math.min(127, Math.round(weight / STEP))));
  writeFileSync(
    new URL("../src/reconcile/pair-weights.generated.ts", import.meta.url),
    `// Made by packages/core/training/train.ts.\nexport const PAIR_WEIGHTS: string =\n  "${Buffer.from(bytes.buffer).toString("base64")}";\n`,
  );
}
