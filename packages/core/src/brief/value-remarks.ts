import type { Entry } from "@cc/context-store";
import type { Material } from "./gather.js";

/** Below this a remark is not worth its tokens, even when there is room. */
export const LEAST_VALUE = 0.03;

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
  const { salience, details, source } = remark;
  const age = material.turns - 1 - (source?.turn ?? 0);
  const near = nearness(remark, material);
  const lasting = details.lasting ?? 0;
  let value = salience;
  // The conversation has moved on, so a one-off request was carried out and a question answered.
  if (age > 0 && /request|question|proceed|temporary/.test(details.statement ?? "") && lasting < 0.1)
    value *= near > 0.1 ? 1 : 0.3;
  else if (age === 0 && details.statement === "request") value += 0.3;
  if (details.answer) value += 0.1;
  const recency = 1 + 0.2 * 0.97 ** age;
  return value * recency * (1 + 3 * relevance) + near * (0.2 + 2 * salience) + 0.3 * relevance * relevance;
}
