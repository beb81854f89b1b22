import type { Sql } from "../drivers/driver.js";
import type { Turn } from "../records.js";
import { encodeTerms, indexTurn, unindexTurn } from "../tables/search-index.js";

const PAGE = 500;
/** What format 1 took for other terms: letters beyond ASCII, apart from Japanese and Chinese, and versions. */
const CHANGED = /[\u00c0-\u1fff\u3130-\u318f\ufb00-\ufefe]|\d\.\d/;

/** Indexes again the turns whose terms are no longer those that were stored. */
export async function reindexTurns(sql: Sql): Promise<void> {
  for (let after = -1; ; ) {
    const rows = await sql.all<Pick<Turn, "address" | "text" | "speaker"> & { owner: number; terms: string }>(
      `SELECT address, owner, text, speaker, terms FROM cc_turns WHERE address > ? ORDER BY address LIMIT ${PAGE}`,
      after,
    );
    for (const row of rows) {
      const { address, owner } = row;
      after = address;
      const terms = row.text && CHANGED.test(row.text + row.speaker) ? encodeTerms(row) : row.terms;
      if (terms === row.terms) continue;
      await unindexTurn({ sql, owner }, address, row.terms);
      await indexTurn({ sql, owner }, address, terms);
      await sql.run("UPDATE cc_turns SET terms = ? WHERE address = ?", terms, address);
    }
    if (rows.length < PAGE) return;
  }
}
