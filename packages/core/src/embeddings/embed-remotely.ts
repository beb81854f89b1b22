import { CcError } from "@cc/base";
import { azureBase, bearer, isAzure, postJson } from "@cc/intent/internal";
import type { Embedder, EmbeddingsOptions } from "../types.js";

const TIMEOUT_MS = 10_000;
/** What a refused text is cut to, in turn. The last fits the smallest models, in any language. */
const SHORTER = [800, 400, 100];

/**
 * Takes a host, a base such as `https://host/v1`, or the whole address. A query stays.
 */
function endpointOf(url: string, model: string): { endpoint: URL; azure: boolean } {
  const endpoint = new URL(url);
  const given = endpoint.pathname.replace(/\/$/, "");
  const azure = isAzure(endpoint);
  const base = azure ? azureBase(given, model, endpoint.searchParams) : given || "/v1";
  endpoint.pathname = base.endsWith("/embeddings") ? base : `${base}/embeddings`;
  return { endpoint, azure };
}

function vectorsOf(reply: unknown): Float32Array[] {
  const data = (reply as { data?: unknown } | null)?.data;
  if (!Array.isArray(data) || !data.every((item) => Array.isArray(item?.embedding))) {
    throw new CcError("EMBEDDINGS_FAILED", "The reply holds no embeddings. The URL must be OpenAI-compatible.");
  }
  const items: { index?: number; embedding: number[] }[] = data;
  return items.sort((a, b) => (a.index ?? 0) - (b.index ?? 0)).map(({ embedding }) => Float32Array.from(embedding));
}

/** llama.cpp answers 500 to a text that is longer than its batch. */
function mayBeTooLong(error: unknown): boolean {
  const { status = 0, body = "" } = (error as { response?: { status: number; body: string } }).response ?? {};
  return [400, 413, 422].includes(status) || (status === 500 && /too (large|long)|batch|context|token/i.test(body));
}

/** Asks an OpenAI-compatible endpoint. */
export function remoteEmbedder({ url, model, apiKey }: EmbeddingsOptions & { url: string }): Embedder {
  const { endpoint, azure } = endpointOf(url, model);
  const headers = { ...bearer(apiKey), ...(azure && apiKey && { "api-key": apiKey }) };
  const options = { headers, timeoutMs: TIMEOUT_MS, retries: 1 };

  async function embed(input: string[]): Promise<Float32Array[]> {
    try {
      return vectorsOf(await postJson(endpoint, { model, input, encoding_format: "float" }, options));
    } catch (error) {
      // Some servers refuse a text that others would cut, and one such turn must not hold up all the rest.
      const letters = input.map((text) => [...text]);
      const length = SHORTER.find((shorter) => letters.some((text) => text.length > shorter));
      if (!length || !mayBeTooLong(error)) throw error;
      return embed(letters.map((text) => text.slice(0, length).join("")));
    }
  }
  return { model, embed };
}
