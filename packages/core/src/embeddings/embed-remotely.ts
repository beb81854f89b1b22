import { bearer, postJson } from "@cc/intent/internal";
import { CcError } from "@cc/tfidf/internal";
import type { EmbeddingsOptions } from "../types.js";

const TIMEOUT_MS = 10_000;

/** Takes a base such as `https://host/v1`, or the whole address. A query, as Azure needs, stays. */
function endpointOf(url: string): URL {
  const endpoint = new URL(url);
  const path = endpoint.pathname.replace(/\/$/, "") || "/v1";
  endpoint.pathname = path.endsWith("/embeddings") ? path : `${path}/embeddings`;
  return endpoint;
}

function vectorsOf(reply: unknown): Float32Array[] {
  const data = (reply as { data?: unknown } | null)?.data;
  if (!Array.isArray(data) || !data.every((item) => Array.isArray(item?.embedding))) {
    throw new CcError("EMBEDDINGS_FAILED", "The reply holds no embeddings. The URL must be OpenAI-compatible.");
  }
  const items: { index?: number; embedding: number[] }[] = data;
  return items.sort((a, b) => (a.index ?? 0) - (b.index ?? 0)).map(({ embedding }) => Float32Array.from(embedding));
}

/** Asks an OpenAI-compatible endpoint. */
export async function embedRemotely(url: string, { model, apiKey }: EmbeddingsOptions, input: string[]) {
  const options = { headers: bearer(apiKey), timeoutMs: TIMEOUT_MS };
  return vectorsOf(await postJson(endpointOf(url), { model, input, encoding_format: "float" }, options));
}
