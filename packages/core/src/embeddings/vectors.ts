import { CcError } from "@cc/base";
import type { Embedder, EmbeddingsOptions } from "../types.js";
import { chooseEmbedder } from "./choose-embedder.js";

export interface Embedded {
  /** Of length 1, in the order of the texts. Those that failed or took too long are missing. */
  vectors: (Float32Array | undefined)[];
  /** Why some are missing. */
  error?: unknown;
}

export interface Vectors {
  readonly model: string;
  /** Never throws, so that an outage costs only quality. Keeps the vectors in memory unless `keep` is false. */
  embed(texts: readonly string[], options?: { keep?: boolean }): Promise<Embedded>;
  /** The cosine of two texts, if both were embedded lately. */
  similarity(a: string, b: string): number | undefined;
  clear(): void;
}

const BATCH = 32;
const LONGEST_TEXT = 1500;
const MOST_CACHED = 4000;
/** No further batch starts after this long. The next call goes on with the rest. */
const PATIENCE_MS = 20_000;
/** A failure this slow is followed by a pause, so that not every call waits for a server that hangs. */
const SLOW_FAILURE_MS = 3000;
const PAUSE_MS = 30_000;

/** The cosine of two vectors of length 1. */
export function cosine(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0);
  return sum;
}

function normalize(values: ArrayLike<number>): Float32Array {
  const vector = Float32Array.from(values);
  const length = Math.sqrt(cosine(vector, vector));
  if (vector.length > 0 && Number.isFinite(length)) return vector.map((value) => value / (length || 1));
  throw new CcError("EMBEDDINGS_FAILED", "The model gave an embedding that is not a list of numbers.");
}

const startOf = (text: string) =>
  text
    .slice(0, LONGEST_TEXT)
    .replace(/[\ud800-\udbff]$/, "")
    .trim();

export function createVectors(options: Embedder | EmbeddingsOptions): Vectors {
  const embedder = chooseEmbedder(options);
  const cache = new Map<string, Float32Array>();
  let pause: { until: number; error: unknown } | undefined;

  async function embedBatch(texts: string[]): Promise<Float32Array[]> {
    const startedAt = Date.now();
    if (pause && startedAt < pause.until) throw pause.error;
    try {
      const vectors = await embedder.embed(texts);
      if (vectors.length === texts.length) return vectors.map(normalize);
      throw new CcError("EMBEDDINGS_FAILED", `The model gave ${vectors.length} embeddings for ${texts.length} texts.`);
    } catch (error) {
      if (Date.now() - startedAt >= SLOW_FAILURE_MS) pause = { until: Date.now() + PAUSE_MS, error };
      throw error;
    }
  }

  return {
    model: embedder.model,

    async embed(texts, { keep = true } = {}) {
      if (cache.size > MOST_CACHED) cache.clear();
      const starts = texts.map(startOf);
      const found = new Map(starts.map((text) => [text, cache.get(text)]));
      // Texts of like length pad less in a batch.
      const missing = [...found.keys()].filter((text) => text && !found.get(text)).sort((a, b) => a.length - b.length);
      const result = () => starts.map((text) => found.get(text));
      const deadline = Date.now() + PATIENCE_MS;
      try {
        for (let from = 0; from < missing.length && Date.now() < deadline; from += BATCH) {
          const batch = missing.slice(from, from + BATCH);
          for (const [at, vector] of (await embedBatch(batch)).entries()) {
            const text = batch[at] ?? "";
            found.set(text, vector);
            if (keep) cache.set(text, vector);
          }
        }
        return { vectors: result() };
      } catch (error) {
        return { vectors: result(), error };
      }
    },

    similarity(a, b) {
      const [first, second] = [cache.get(startOf(a)), cache.get(startOf(b))];
      return first && second && cosine(first, second);
    },

    clear: () => cache.clear(),
  };
}
