import { jointFeatures, type Sides } from "../model/features.js";
import { score, sigmoid, type WeightTable } from "../model/weight-table.js";
import type { Span } from "../prose/span.js";

/** Decides whether a sentence falls into two clauses at a joint. */
export type Splitter = (joint: Span & Sides) => boolean;

/** A rule that is cut in half is lost, while two left together only cost tokens. */
const SPLIT_ABOVE = 0.6;

export function trainedSplitter(joints: WeightTable): Splitter {
  return (joint) => sigmoid(score(joints, jointFeatures(joint))[0]) > SPLIT_ABOVE;
}
