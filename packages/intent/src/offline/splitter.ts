import { clauseFeatures, jointFeatures, type Sides } from "../model/features.js";
import { KINDS, type Model } from "../model/model.js";
import type { Reading } from "../model/read-words.js";
import { score, sigmoid, softmax } from "../model/weight-table.js";
import type { Span } from "../prose/span.js";

/** Decides whether a sentence falls into two clauses at a joint. */
export type Splitter = (joint: Span & Sides) => boolean;

/** A rule that is cut in half is lost, while two left together only cost tokens. */
const CERTAIN = 0.7;
const POSSIBLE = 0.15;
const CLEAR_KIND = 0.7;

/** Splits where the model is certain, and where a rule would otherwise be lost inside a one-off request. */
export function trainedSplitter({ joints, clauses }: Model): Splitter {
  function kindAlone(reading: Reading) {
    const features = clauseFeatures({ reading, listed: false, opensSentence: true, asked: false, among: 2 });
    const odds = softmax(score(clauses, features).slice(0, KINDS.length));
    return KINDS[odds.findIndex((value) => value > CLEAR_KIND)];
  }
  return (joint) => {
    const odds = sigmoid(score(joints, jointFeatures(joint))[0]);
    if (odds < POSSIBLE) return false;
    return odds > CERTAIN || (kindAlone(joint.right) === "rule" && kindAlone(joint.left) === "request");
  };
}
