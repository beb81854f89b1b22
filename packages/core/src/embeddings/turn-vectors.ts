import type { Address, Reach } from "@cc/context-store";
import type { SessionScope } from "../runtime.js";
import type { Vectors } from "./vectors.js";

/** Each is read and compared at every search. Older turns are found by their words. */
const MOST_COMPARED = 5000;
const PAGE = 256;
/** No further page is embedded after this long. The next search goes on with the rest. */
const PATIENCE_MS = 20_000;

/** Embeds some turns, outside any transaction, and stores what came back. */
async function fill({ runtime: { store }, ref }: SessionScope, vectors: Vectors, addresses: readonly Address[]) {
  const turns = await store.read(ref, (stored) => stored.turns({ addresses }));
  const texts = turns.map(({ text }) => text);
  const embedded = await vectors.embed(texts, { keep: false });
  const made = turns.flatMap(({ address, text }, at) => {
    const vector = embedded.vectors[at];
    return vector ? { address, text, vector } : [];
  });
  if (made.length === 0) return made;
  await store
    .write(ref, async (stored) => {
      // After a rewind, another message may have taken the place.
      const current = new Map((await stored.turns({ addresses })).map(({ address, text }) => [address, text]));
      for (const { address, text, vector } of made) {
        if (current.get(address) === text) await stored.setVector(address, vectors.model, vector);
      }
    })
    // A database that is busy or read-only can still be searched.
    .catch(() => {});
  return made;
}

/** The vectors of the newest turns. Those that are missing, or of another size, are made now. */
export async function turnVectors(
  scope: SessionScope,
  vectors: Vectors,
  { reach, dimensions }: { reach: Reach; dimensions: number },
): Promise<Map<Address, Float32Array>> {
  const query = { model: vectors.model, reach, limit: MOST_COMPARED };
  const ready = new Map<Address, Float32Array>();
  const missing: Address[] = [];
  for (const [address, vector] of await scope.runtime.store.read(scope.ref, (stored) => stored.vectors(query))) {
    if (vector?.length === dimensions) ready.set(address, vector);
    else missing.push(address);
  }
  const deadline = Date.now() + PATIENCE_MS;
  for (let from = 0; from < missing.length && Date.now() < deadline; from += PAGE) {
    const page = missing.slice(from, from + PAGE);
    const made = await fill(scope, vectors, page);
    for (const { address, vector } of made) ready.set(address, vector);
    if (made.length < page.length) break;
  }
  return ready;
}
