import { rangeOf } from "./address.js";
import { detachPersonalRules, dropHashedIds, eraseSession, eraseTurns } from "./erase.js";
import type { Address } from "./records.js";
import { type Place, readInfo } from "./tables/sessions.js";
import type { Erased } from "./types.js";

/** Applies a retention period to one session. */
export async function expireSession(place: Place, before: string): Promise<Erased> {
  const { sql, session } = place;
  const info = await readInfo(place);
  if (info && info.updatedAt < before) {
    await detachPersonalRules(place);
    return eraseSession(place);
  }
  const { first, last } = rangeOf(session);
  const old = await sql.all<{ address: Address }>(
    "SELECT address FROM cc_turns WHERE address BETWEEN ? AND ? AND at < ? AND text <> ''",
    ...[first, last, before],
  );
  if (old.length > 0) await dropHashedIds(place);
  for (const { address } of old) {
    await eraseTurns(place, { first: address, last: address }, "status = 'active' AND kind IN ('rule', 'goal')");
  }
  return { sessions: 0, turns: old.length };
}
