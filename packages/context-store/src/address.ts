import type { Address, Source } from "./records.js";

/** Addresses per session. With 2^26, a double still holds the address of any turn in 134 million sessions. */
export const SPAN = 2 ** 26;

export interface Range {
  first: Address;
  last: Address;
}

export const addressOf = (session: number, turn: number): Address => session * SPAN + turn;

export const rangeOf = (session: number, fromTurn = 0): Range => ({
  first: addressOf(session, Math.min(fromTurn, SPAN)),
  last: addressOf(session, SPAN - 1),
});

export function sourceOf(address: Address | null, session: string | null): Source | null {
  return address === null || session === null ? null : { address, session, turn: address % SPAN };
}
