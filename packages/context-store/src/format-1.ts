// What format 1 could say of an entry and later formats cannot: parts cut out of its text, and a rule that became
// personal by being said twice.
import { SPAN } from "./address.js";
import type { Sql } from "./drivers/driver.js";
import { UNREDACTED, writeValue } from "./tables/values.js";

type Cut = readonly [start: number, end: number];

const LEADING_JOINT = /^[\s,;、，；]{0,4}(?:(?:and|but|then) |而且|并且)?/i;
const TRAILING_JOINT = /(?:[\s,;、，；]| and| but){1,4}$/i;

/** The words that still held. A value that was cut out leaves an ellipsis; a clause at either end leaves nothing. */
export function withoutCuts(text: string, cuts: readonly Cut[]): string {
  const pieces: string[] = [];
  let at = 0;
  for (const [start, end] of cuts.toSorted((a, b) => a[0] - b[0])) {
    if (start >= at) pieces.push(text.slice(at, start));
    at = Math.max(at, end);
  }
  pieces.push(text.slice(at));
  const [first = "", second = ""] = pieces;
  if (first === "" && LEADING_JOINT.exec(second)?.[0].trim()) pieces.splice(0, 2, second.replace(LEADING_JOINT, ""));
  const [before = "", last] = pieces.slice(-2);
  if (last === "" && TRAILING_JOINT.exec(before)?.[0].trim()) pieces.splice(-2, 2, before.replace(TRAILING_JOINT, ""));
  return pieces.join("…");
}

/** Whether a part that was cut out can stand by itself. A bare value cannot. */
export const isClause = (text: string, cut: Cut) => !withoutCuts(text, [cut]).includes("…");

/** Each part that was cut out becomes a retired entry of its own, which takes over the event that cut it. */
async function applyCuts(sql: Sql): Promise<void> {
  const entries = await sql.all<{ serial: number; kind: string; tier: string; text: string; cuts: string }>(
    "SELECT serial, kind, tier, text, cuts FROM cc_entries WHERE cuts <> '[]'",
  );
  for (const { serial, kind, tier, text, cuts } of entries) {
    const ranges: Cut[] = JSON.parse(cuts);
    for (const [at, range] of ranges.entries()) {
      const cutBy = "FROM cc_events WHERE entry = ? AND cut = ? ORDER BY serial DESC LIMIT 1";
      const [event] = await sql.all<{ serial: number; action: string; by: string | null }>(
        `SELECT serial, action, replaced_by AS "by" ${cutBy}`,
        ...[serial, JSON.stringify(range)],
      );
      if (!event) continue;
      const [part] = await sql.all<{ serial: number }>(
        `INSERT INTO cc_entries (owner, session, address, id, kind, tier, origin, at, salience, scope, status,
         replaced_by, repeats, cuts, text, details) SELECT owner, session, address, id || ?, ?, ?, origin, at,
         salience, 'session', ?, ?, 0, '[]', ?, '{}' FROM cc_entries WHERE serial = ? RETURNING serial`,
        ...[`-${at + 1}`, ...(isClause(text, range) ? [kind, tier] : ["remark", "turn"])],
        ...[event.action, event.by, text.slice(...range), serial],
      );
      await sql.run(
        "UPDATE cc_events SET entry = ?, cut = NULL WHERE serial = ?",
        part?.serial ?? serial,
        event.serial,
      );
    }
    await sql.run("UPDATE cc_entries SET text = ? WHERE serial = ?", withoutCuts(text, ranges), serial);
  }
  // What is left are cuts that the user undid.
  await sql.run("DELETE FROM cc_events WHERE cut IS NOT NULL");
}

/** A rule that was kept in the same breath as another conversation repeated it, and that the user never confirmed. */
const KEPT_BY_REPETITION = `FROM cc_events k JOIN cc_entries e ON e.serial = k.entry
  JOIN cc_events r ON r.entry = k.entry AND r.action = 'repeated' AND r.at = k.at AND r.serial < k.serial
  WHERE k.action = 'kept' AND k.origin = 'user' AND e.scope = 'personal' AND e.status = 'active'
  AND e.details NOT LIKE '%"guard":%' AND COALESCE(k.cause / ${SPAN}, -1) <> COALESCE(e.session, -2)
  AND NOT EXISTS (SELECT 1 FROM cc_events c WHERE c.entry = k.entry AND c.serial > k.serial
    AND (c.action = 'restored' OR (c.action = 'repeated' AND c.cause IS NULL)))`;

/** Such rules become suggestions. `demoted:USER` counts them until the user has been told. */
async function demoteRepeated(sql: Sql): Promise<void> {
  await sql.run(
    `INSERT INTO cc_values SELECT namespace, 'demoted:' || substr(name, 3), CAST(COUNT(*) AS TEXT) FROM cc_owners o
     JOIN (SELECT DISTINCT e.serial, e.owner ${KEPT_BY_REPETITION}) d ON d.owner = o.id GROUP BY namespace, name`,
  );
  for (const { event, entry } of await sql.all<{ event: number; entry: number }>(
    `SELECT k.serial AS event, k.entry ${KEPT_BY_REPETITION}`,
  )) {
    await sql.run("DELETE FROM cc_events WHERE serial = ?", event);
    await sql.run("UPDATE cc_entries SET scope = 'session', lasting = 0.4, worth = 0.4 WHERE serial = ?", entry);
  }
}

export async function upgradeEntries(sql: Sql): Promise<void> {
  await applyCuts(sql);
  await demoteRepeated(sql);
  // That release knew fewer kinds of secret.
  const used = await sql.all("SELECT id FROM cc_owners LIMIT 1");
  if (used.length > 0) await writeValue(sql, "", UNREDACTED, "0");
}
