import type { Embedder, EmbeddingsOptions } from "../types.js";

export interface Vectors {
  embed(texts: readonly string[]): Promise<unknown>;
  similarity(a: string, b: string): number | undefined;
  clear(): void;
}

export function createVectors(options: Embedder | EmbeddingsOptions): Vectors {
  const cache = new Map<string, Float32Array>();
  const dot = (a: Float32Array, b: Float32Array) => a.reduce((sum, value, at) => sum + value * (b[at] ?? 0), 0);
  return {
    async embed(texts) {
      const input = [...texts];
      const vectors = await ("embed" in options
        ? options.embed(input)
        : (await import("./embed-remotely.js")).embedRemotely(options.url ?? "", options, input)
      ).catch(() => []);
      vectors.forEach((vector, at) => void cache.set(input[at] ?? "", vector));
    },
    similarity(a, b) {
      const [first, second] = [cache.get(a), cache.get(b)];
      return first && second && dot(first, second) / Math.sqrt(dot(first, first) * dot(second, second));
    },
    clear: () => cache.clear(),
  };
}
