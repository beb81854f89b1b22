import { CcError } from "@cc/base";
import type { Embedder, EmbeddingsOptions } from "../types.js";
import { checkText, invalid, optional } from "../validate.js";

function checkUrl(value: unknown): string {
  const url = checkText("embeddings.url", value);
  if (/^https?:\/\//i.test(url) && URL.canParse(url)) return url;
  // The URL is not shown, since it may hold a key.
  throw new CcError("INVALID_INPUT", "embeddings.url must be an address that starts with http:// or https://.");
}

/** Checks the options at once, and loads the code for them on first use. */
export function chooseEmbedder(options: Embedder | EmbeddingsOptions): Embedder {
  const model = checkText("embeddings.model", options.model);
  if ("embed" in options) {
    if (typeof options.embed !== "function") throw invalid("embeddings.embed", "a function", options.embed);
    return options;
  }
  const url = optional(options.url, checkUrl);
  let chosen: Promise<Embedder> | undefined;
  const load = async () =>
    url
      ? (await import("./embed-remotely.js")).remoteEmbedder({ ...options, url })
      : (await import("./embed-locally.js")).localEmbedder(model);
  return {
    model,
    async embed(texts) {
      chosen ??= load();
      return (await chosen).embed(texts);
    },
  };
}
