import type { Turn } from "@cc/context-store";
import { scopeOf } from "../handles.js";
import type { Session } from "../types.js";

export type StoredTurn = Pick<Turn, "turn" | "role" | "text" | "at" | "messageId">;

/** A session's turns from one on. An erased turn has no text. */
export function storedTurns(session: Session, from = 0): Promise<StoredTurn[]> {
  const { runtime, ref } = scopeOf(session);
  return runtime.store.read(ref, async (stored) => {
    const length = ((await stored.info())?.turns ?? 0) - from;
    if (length <= 0) return [];
    const addresses = from === 0 ? [] : Array.from({ length }, (_, n) => stored.address(from + n));
    const turns = from === 0 ? [] : await stored.turns({ addresses });
    return turns.length === length ? turns : (await stored.turns({ all: true })).filter(({ turn }) => turn >= from);
  });
}

/** Takes every turn and entry out of a session. */
export function emptySession(session: Session): Promise<void> {
  const { runtime, ref } = scopeOf(session);
  return runtime.store.write(ref, async (stored) => {
    await stored.rewind(-1);
    await stored.clear();
  });
}
