import { codeOf, messageOf } from "@cc/base";
import type { Address, Reach, SearchBesideOptions } from "@cc/context-store";
import type { SessionScope } from "../runtime.js";
import { closenessTo } from "./closeness.js";
import type { Vectors } from "./vectors.js";

/** Each is read and compared at every search. Older turns are found by their words. */
const MOST_COMPARED = 5000;
const MOST_MATCHES = 300;
const PAGE = 256;
/** No further page is embedded after this long. The next search goes on with the rest. */
const PATIENCE_MS = 20_000;

/** Embeds some turns, outside any transaction, and stores what came back. */
async function fill({ runtime: { store }, ref }: SessionScope, vectors: Vectors, addresses: readonly Address[]) {
  const turns = await store.read(ref, (stored) => stored.turns({ addresses }));
  const texts = turns.map(({ text }) => text);
  const { error, ...embedded } = await vectors.embed(texts, { keep: false });
  const made = turns.flatMap(({ address, text }, at) => {
    const vector = embedded.vectors[at];
    return vector ? { address, text, vector } : [];
  });
  if (made.length === 0) return { made, error };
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
  return { made, error };
}

/** The vectors of the newest turns. Those that are missing, or of another size, are made now. */
async function turnVectors(
  scope: SessionScope,
  vectors: Vectors,
  { reach, dimensions }: { reach: Reach; dimensions: number },
): Promise<{ ready: Map<Address, Float32Array>; error?: unknown }> {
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
    const { made, error } = await fill(scope, vectors, page);
    for (const { address, vector } of made) ready.set(address, vector);
    if (made.length < page.length) return { ready, error };
  }
  return { ready };
}

/** How close the turns and some other texts are to a query. `fallback` says why the model could not tell. */
export async function matchMeaning(
  scope: SessionScope,
  vectors: Vectors,
  search: { query: string; reach: Reach; texts: readonly string[] },
): Promise<Pick<SearchBesideOptions, "meaning"> & { fallback?: string }> {
  const explain = (error: unknown, what: string) =>
    error === undefined ? undefined : `The embeddings model failed, so ${what} by words alone. ${messageOf(error)}`;
  const asked = await vectors.embed([search.query]);
  // Unlike an outage, this does not pass by itself.
  if (codeOf(asked.error) === "EMBEDDINGS_NOT_INSTALLED") throw asked.error;
  const [query] = asked.vectors;
  if (!query) return { fallback: explain(asked.error, "this search went") };

  const { ready, error } = await turnVectors(scope, vectors, { reach: search.reach, dimensions: query.length });
  const ofTexts = await vectors.embed(search.texts);
  const all = closenessTo(query, [...ready.values(), ...ofTexts.vectors]);
  const turns = Array.from(ready.keys(), (address, at) => [address, all[at] ?? { score: 0, related: false }] as const)
    .filter(([, { score }]) => score > 0)
    .sort((a, b) => b[1].score - a[1].score);
  return {
    meaning: { turns: new Map(turns.slice(0, MOST_MATCHES)), texts: all.slice(ready.size) },
    fallback: explain(error ?? ofTexts.error, "some texts were searched"),
  };
}
