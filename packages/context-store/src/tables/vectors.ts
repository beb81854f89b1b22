import type { Address } from "../records.js";
import type { Reach } from "../types.js";
import { reachOf } from "./search-index.js";
import type { Place } from "./sessions.js";

/** Does nothing for a turn that was erased in the meantime. */
export function setVector({ sql, owner }: Place, address: Address, model: string, vector: Float32Array): Promise<void> {
  return sql.run(
    `INSERT INTO cc_vectors SELECT address, ?, ? FROM cc_turns WHERE address = ? AND owner = ? AND text <> ''
     ON CONFLICT (address) DO UPDATE SET model = excluded.model, vector = excluded.vector`,
    ...[model, new Uint8Array(vector.buffer, vector.byteOffset, vector.byteLength), address, owner],
  );
}

export async function readVectors(
  place: Place,
  { model, reach, limit }: { model: string; reach: Reach; limit: number },
): Promise<Map<Address, Float32Array | undefined>> {
  const { first, last } = reachOf(place, reach);
  const rows = await place.sql.all<{ address: Address; vector: Uint8Array | null }>(
    `SELECT t.address, v.vector FROM cc_turns t LEFT JOIN cc_vectors v ON v.address = t.address AND v.model = ?
     WHERE t.address BETWEEN ? AND ? AND t.owner = ? AND t.text <> '' ORDER BY t.address DESC LIMIT ?`,
    ...[model, first, last, place.owner, limit],
  );
  // The copy starts at a multiple of four bytes, which a driver's buffer need not.
  const decode = (bytes: Uint8Array) => new Float32Array(new Uint8Array(bytes).buffer);
  return new Map(rows.map(({ address, vector }) => [address, vector ? decode(vector) : undefined]));
}
