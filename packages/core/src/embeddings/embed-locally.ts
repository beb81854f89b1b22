import { CcError } from "@cc/base";
import type { Embedder } from "../types.js";

type Extractor = (texts: string[], options: { pooling: "mean" }) => Promise<{ tolist(): number[][] }>;

/** The little that CC uses of the library, whose own types are absent when it is. */
interface Transformers {
  pipeline(task: "feature-extraction", model: string, options: { dtype: string }): Promise<Extractor>;
}

// A variable, so that compilers and bundlers do not look for an optional package.
const LIBRARY: string = "@huggingface/transformers";

async function load(model: string): Promise<Extractor> {
  let library: Transformers;
  try {
    library = await import(/* @vite-ignore */ LIBRARY);
  } catch (cause) {
    const fix = `Run "npm install ${LIBRARY}" where CC is installed, or set the URL of an embeddings endpoint.`;
    const message = `The local model ${model} needs ${LIBRARY}, which is missing or does not load. ${fix}`;
    throw new CcError("EMBEDDINGS_NOT_INSTALLED", message, { cause });
  }
  // Quantized weights are a quarter of the size, but not every model has them.
  const open = (dtype: string) => library.pipeline("feature-extraction", model, { dtype });
  return open("q8").catch(() => open("fp32"));
}

/** Runs an ONNX model, named as on the Hugging Face Hub or by its folder. It is loaded on first use. */
export function localEmbedder(model: string): Embedder {
  let extract: Extractor | undefined;
  let loading: Promise<Extractor> | undefined;
  return {
    model,
    async embed(texts) {
      if (!extract) {
        loading ??= load(model).finally(() => {
          loading = undefined;
        });
        extract = await loading;
      }
      return (await extract(texts, { pooling: "mean" })).tolist().map((vector) => Float32Array.from(vector));
    },
  };
}
