import { damping, keyOf, sigmoid, softmax } from "../src/model/weight-table.js";
import { seeded, shuffled } from "./random.js";

export interface Example {
  features: string[];
  /** The wanted value of each output. */
  targets: number[];
  weight: number;
}

export interface Row {
  key: number;
  /** In how many examples the feature occurs. */
  count: number;
  weights: number[];
}

export interface FitOptions {
  /** How many of the first outputs exclude each other. Each of the rest is a yes or no. */
  choices: number;
  epochs: number;
  rate: number;
  /** The share of features hidden at each step, so that no single word carries a decision. */
  dropout: number;
  decay: number;
  /** Features seen in fewer examples get no row. */
  minCount: number;
}

/** Logistic regression by AdaGrad. Returns a row for each feature that it kept. */
export function fit(examples: Example[], options: FitOptions): Row[] {
  const { choices, epochs, rate, dropout, decay, minCount } = options;
  const outputs = examples[0]?.targets.length ?? 0;
  const keyed = examples.map((example) => ({ ...example, keys: [...new Set(example.features.map(keyOf))] }));
  const counts = new Map<number, number>();
  for (const { keys, weight } of keyed) for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + weight);
  const kept = [...counts].filter(([, count]) => count >= minCount).map(([key]) => key);
  const rowOf = new Map(kept.map((key, row) => [key, row]));
  const prepared = keyed.map(({ keys, targets, weight }) => ({
    rows: keys.flatMap((key) => rowOf.get(key) ?? []),
    scale: damping(keys.length),
    targets,
    weight,
  }));
  const weights = new Float64Array(kept.length * outputs);
  const squares = new Float64Array(kept.length).fill(0.5);
  const mean = new Float64Array(weights.length);
  const random = seeded(1);
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { rows, scale, targets, weight } of shuffled(prepared, random)) {
      const shown = rows.filter(() => random() >= dropout);
      const value = scale / (1 - dropout);
      const sums = targets.map((_, output) => {
        let sum = 0;
        for (const row of shown) sum += weights[row * outputs + output] ?? 0;
        return sum * value;
      });
      const predicted = [...softmax(sums.slice(0, choices)), ...sums.slice(choices).map(sigmoid)];
      const errors = predicted.map((odds, output) => (odds - (targets[output] ?? 0)) * weight * value);
      const square = errors.reduce((sum, error) => sum + error * error, 0);
      for (const row of shown) {
        squares[row] = (squares[row] ?? 0) + square;
        const pace = rate / Math.sqrt(squares[row] ?? 1);
        for (let output = 0, at = row * outputs; output < outputs; output++, at++) {
          weights[at] = (weights[at] ?? 0) * (1 - pace * decay) - pace * (errors[output] ?? 0);
        }
      }
    }
    // The weights wander from one pass to the next, and their mean over the later passes does better than any.
    const passes = epoch + 1 - Math.floor(epochs / 3);
    if (passes > 0) mean.set(mean.map((value, at) => value + ((weights[at] ?? 0) - value) / passes));
  }
  return kept.map((key, row) => ({
    key,
    count: counts.get(key) ?? 0,
    weights: [...mean.subarray(row * outputs, (row + 1) * outputs)],
  }));
}
