import type { Entry } from "@cc/context-store";
import type { Material } from "./gather.js";
import { substanceOf } from "./substance.js";

/** Below this a remark is not worth its tokens, even when there is room. */
export const LEAST_VALUE = 0.08;
/** From this closeness on, a remark belongs to the task that the query is about. */
const SAME_TASK = 0.1;

/** How close a remark is to the turns that match the query, from 0 to 1. A task's details follow its first mention. */
function nearness({ source }: Entry, { matches }: Material): number {
  let best = 0;
  for (const { address, score } of matches) {
    const distance = (source?.address ?? Infinity) - address;
    best = Math.max(best, score * score * (distance >= 0 ? 0.9 : 0.85) ** Math.abs(distance));
  }
  return best;
}

/** How much a remark is likely to matter to what the agent does next. */
export function remarkValue(remark: Entry, relevance: number, material: Material): number {
  const { salience, details, source, text } = remark;
  const { statement = "", lasting = 0 } = details;
  const age = material.turns - 1 - (source?.turn ?? 0);
  const near = nearness(remark, material);
  // The conversation has moved on, so a one-off request was carried out and a question answered.
  const passing = /request|question|proceed|temporary/.test(statement) && lasting < 0.1 && salience < 0.25;
  if (passing && age > 0 && near < SAME_TASK) return 0;
  const open = age === 0 && statement === "request" ? 0.3 : 0;
  const standing = (salience + open + (details.answer ? 0.1 : 0)) * (1 + 0.2 * 0.97 ** age);
  const topical = near * (0.2 + 2 * salience) + 0.3 * relevance * relevance;
  return (standing * (1 + 3 * relevance) + topical) * substanceOf(text);
}
