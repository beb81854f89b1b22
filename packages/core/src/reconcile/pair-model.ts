import { hashText } from "@cc/base";
import type { PairFeatures } from "./pair-features.js";

/** Weights per head. A feature's hash picks its slot. */
export const SLOTS = 2 ** 15;
/** A stored weight of 1 is this much. */
export const STEP = 1 / 32;

/** The slots that a pair uses in each of the three linear heads. */
export interface Slots {
  same: number[];
  change: number[];
  lifts: number[];
}

export function slotsOf({ same, change }: PairFeatures): Slots {
  const slots = (features: readonly string[], head: number) =>
    ["bias", ...features].map((it) => head * SLOTS + (hashText(it) % SLOTS));
  return { same: slots(same, 0), change: slots(change, 1), lifts: slots(change, 2) };
}

export function probability(weights: ArrayLike<number>, slots: readonly number[], step: number): number {
  return 1 / (1 + Math.exp(-step * slots.reduce((sum, slot) => sum + (weights[slot] ?? 0), 0)));
}

export interface PairScores {
  /** That the message retires the rule: it must both be about the same thing and change something. */
  retires: number;
  /** That it then sets nothing in the rule's place. */
  lifts: number;
}

/** The classifier's own estimate that a statement revises something counts this much beside the second head. */
const CLASSIFIER_SHARE = 0.4;

export function scorePair(weights: ArrayLike<number>, slots: Slots, step: number, revises?: number): PairScores {
  const of = (head: keyof Slots) => probability(weights, slots[head], step);
  const change = revises === undefined ? of("change") : of("change") + CLASSIFIER_SHARE * (revises - of("change"));
  return { retires: of("same") * change, lifts: of("lifts") };
}
