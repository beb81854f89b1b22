import { damping, keyOf } from "../src/model/weight-table.js";
import { seeded, shuffled } from "./random.js";

/** One thing to label, or the lines of a message, which are labelled together. */
export interface Example {
  steps: { features: string[]; targets: number[] }[];
  weight: number;
  /** From data with other base rates than real prompts have. It gets a bias of its own, which is thrown away. */
  skewed?: boolean;
}

export interface Fitted {
  bias: number[];
  rows: { key: number; weights: number[] }[];
}

export interface FitOptions {
  /** By how much each output's probability exceeds its target, at each step. */
  errors: (scores: number[][], targets: number[][]) => number[][];
  epochs: number;
  rate: number;
  /** The share of features hidden at each step, so that no single word carries a decision. */
  dropout: number;
  decay: number;
  /** How many features get a row. */
  rows: number;
}

const MIN_COUNT = 2;
const BIAS_RATE = 0.3;
const RUNS = 4;

/** Fits a log-linear model by AdaGrad. */
export function fit(examples: Example[], { errors, epochs, rate, dropout, decay, rows: most }: FitOptions): Fitted {
  const outputs = examples[0]?.steps[0]?.targets.length ?? 0;
  const keyed = examples.map(({ steps }) => steps.map(({ features }) => [...new Set(features.map(keyOf))]));
  const counts = new Map<number, number>();
  for (const steps of keyed) for (const key of new Set(steps.flat())) counts.set(key, (counts.get(key) ?? 0) + 1);
  // Rows 0 and 1 are the two biases.
  const keys = [-1, -1, ...[...counts].filter(([, count]) => count >= MIN_COUNT).map(([key]) => key)];
  const rowOf = new Map(keys.map((key, row) => [key, row]));
  const prepared = examples.map(({ steps, weight, skewed }, index) => ({
    weight,
    bias: skewed ? 1 : 0,
    targets: steps.map(({ targets }) => targets),
    steps: (keyed[index] ?? []).map((all) => ({
      rows: all.map((key) => rowOf.get(key) ?? 0).filter(Boolean),
      value: damping(all.length) / (1 - dropout),
    })),
  }));
  const weights = new Float64Array(keys.length * outputs);
  const squares = new Float64Array(keys.length).fill(0.5);
  const mean = new Float64Array(weights.length);
  const weightsOf = (row: number, from = weights) => [...from.subarray(row * outputs, (row + 1) * outputs)];
  const random = seeded(1);

  function sum(bias: number, rows: number[], value: number): number[] {
    return weightsOf(bias).map((start, output) => {
      let total = 0;
      for (const row of rows) total += weights[row * outputs + output] ?? 0;
      return start + total * value;
    });
  }

  function descend(rows: number[], slopes: number[], speed: number, shrink: number): void {
    const square = slopes.reduce((total, slope) => total + slope * slope, 0);
    for (const row of rows) {
      squares[row] = (squares[row] ?? 0) + square;
      const pace = speed / Math.sqrt(squares[row] ?? 1);
      for (let output = 0, at = row * outputs; output < outputs; output++, at++) {
        weights[at] = (weights[at] ?? 0) * (1 - pace * shrink) - pace * (slopes[output] ?? 0);
      }
    }
  }

  function pass(): void {
    for (const { steps, targets, weight, bias } of shuffled(prepared, random)) {
      const shown = steps.map(({ rows, value }) => ({ rows: rows.filter(() => random() >= dropout), value }));
      const scores = shown.map(({ rows, value }) => sum(bias, rows, value));
      errors(scores, targets).forEach((wrong, step) => {
        const { rows = [], value = 0 } = shown[step] ?? {};
        const slopes = (scale: number) => wrong.map((error) => error * weight * scale);
        descend([bias], slopes(1), BIAS_RATE, 0);
        descend(rows, slopes(value), rate, decay);
      });
    }
  }

  const early = Math.ceil(epochs / 3);
  for (let epoch = 0; epoch < early; epoch++) pass();
  // The features that weigh most and occur most stay, and training starts again with them.
  const sizes = keys.map((key, row) => Math.max(...weightsOf(row).map(Math.abs)) * (counts.get(key) ?? 0) ** 0.25);
  const ranked = [...keys.keys()].slice(2).sort((a, b) => (sizes[b] ?? 0) - (sizes[a] ?? 0));
  const kept = new Set(ranked.slice(0, most));
  for (const step of prepared.flatMap(({ steps }) => steps)) step.rows = step.rows.filter((row) => kept.has(row));
  // The weights wander from one pass and one run to the next, and their mean does better than any.
  for (let run = 0; run < RUNS; run++) {
    weights.fill(0);
    squares.fill(0.5);
    for (let epoch = 0; epoch < epochs; epoch++) {
      pass();
      if (epoch >= early) mean.set(mean.map((value, at) => value + (weights[at] ?? 0) / (RUNS * (epochs - early))));
    }
  }
  return {
    bias: weightsOf(0, mean),
    rows: [...kept].map((row) => ({ key: keys[row] ?? 0, weights: weightsOf(row, mean) })),
  };
}
