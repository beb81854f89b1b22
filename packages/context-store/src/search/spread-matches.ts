import type { Address } from "../records.js";
import type { Match } from "./match-terms.js";

export interface Candidate {
  address: Address;
  score: number;
  /** How the turn matches by itself, apart from those around it. */
  match?: "sure" | "loose";
  /** A sure match is close by. */
  near: boolean;
}

/** How much of a match the turns around it get. Later ones get more, since an answer follows its question. */
const AFTER = [0.52, 0.42, 0.23, 0.2, 0.17, 0.14, 0.11, 0.08];
const BEFORE = [0.38, 0.35, 0.23, 0.2, 0.17, 0.14, 0.11, 0.08];
const SHARES = [...BEFORE.toReversed(), 1, ...AFTER];
const RADIUS = AFTER.length;
/** A turn with no match of its own is a candidate only this close to one. */
const NEAR = 2;
const KINDS = [undefined, "loose", "sure"] as const;

/** Gives the matched turns places in an array, as far apart as they are or just out of each other's reach. */
function layOut(matches: readonly Match[][]): { slots: Map<Address, number>; size: number } {
  const slots = new Map<Address, number>();
  for (const concept of matches) for (const { address } of concept) slots.set(address, 0);
  let slot = 0;
  let previous = -Infinity;
  for (const address of Float64Array.from(slots.keys()).sort()) {
    slot += Math.min(address - previous, RADIUS + NEAR + 1);
    slots.set(address, slot);
    previous = address;
  }
  return { slots, size: slot + RADIUS + 1 };
}

/**
 * The best `limit` turns. A turn scores for each concept once, by the best match in it or around it, so that words
 * spread over an exchange add up and a repeated word does not.
 */
export function spreadMatches(matches: readonly Match[][], limit: number, neighbours: boolean): Candidate[] {
  const { slots, size } = layOut(matches);
  const [totals, best, addresses] = [new Float64Array(size), new Float64Array(size), new Float64Array(size)];
  const shares = neighbours ? SHARES : [1];
  const kinds = new Uint8Array(size);
  const near = new Uint8Array(size);
  for (const concept of matches) {
    best.fill(0);
    for (const { address, score, loose } of concept) {
      const slot = slots.get(address) ?? 0;
      for (let step = 0, at = slot - (shares.length >> 1); step < shares.length; step++, at++) {
        const gain = score * (shares[step] ?? 0) - (best[at] ?? 0);
        if (gain <= 0) continue;
        best[at] = (best[at] ?? 0) + gain;
        totals[at] = (totals[at] ?? 0) + gain;
      }
      addresses[slot] = address;
      kinds[slot] = Math.max(kinds[slot] ?? 0, loose ? 1 : 2);
      if (loose || !neighbours) continue;
      for (let step = -NEAR; step <= NEAR; step++) {
        addresses[slot + step] = address + step;
        near[slot + step] = 1;
      }
    }
  }

  const least =
    totals
      .filter((_, slot) => addresses[slot])
      .sort()
      .at(-limit) ?? 0;
  const candidates: Candidate[] = [];
  for (let slot = size - 1; slot >= 0; slot--) {
    const [address = 0, score = 0] = [addresses[slot], totals[slot]];
    if (address && score >= least)
      candidates.push({ address, score, match: KINDS[kinds[slot] ?? 0], near: near[slot] === 1 });
  }
  return candidates.sort((a, b) => b.score - a.score).slice(0, limit);
}
