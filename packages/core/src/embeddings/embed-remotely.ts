import { CcError } from "@cc/base";
import { bearer, postJson } from "@cc/intent/internal";
import type { Embedder, EmbeddingsOptions } from "../types.js";

const TIMEOUT_MS = 10_000;
/** Characters that fit the smallest models, in any language. */
const SAFE_LENGTH = 200;

/** Takes a host, a base such as `https://host/v1`, or the whole address. A query, as Azure needs, stays. */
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

function mayBeTooLong(error: unknown): boolean {
  return [400, 413, 422].includes((error as { response?: { status: number } }).response?.status ?? 0);
}

/** Asks an OpenAI-compatible endpoint. */
export function remoteEmbedder({ url, model, apiKey }: EmbeddingsOptions & { url: string }): Embedder {
  const options = { headers: bearer(apiKey), timeoutMs: TIMEOUT_MS, retries: 1 };
  const ask = async (input: string[]) =>
    vectorsOf(await postJson(endpointOf(url), { model, input, encoding_format: "float" }, options));
  return {
    model,
    embed: (texts) =>
      ask(texts).catch((error) => {
        // Some servers refuse a text that others would cut, and one such turn must not hold up all the rest.
        if (!mayBeTooLong(error) || texts.every(({ length }) => length <= SAFE_LENGTH)) throw error;
        return ask(texts.map((text) => [...text].slice(0, SAFE_LENGTH).join("")));
      }),
  };
}
