import { CcError } from "@cc/base";
import type { ClassifierOptions } from "../types.js";
import { parseEndpoint } from "./post-json.js";
import { anthropic } from "./providers/anthropic.js";
import { isAzure } from "./providers/azure-url.js";
import { gemini } from "./providers/gemini.js";
import { ollama } from "./providers/ollama.js";
import { azure, openai } from "./providers/openai.js";
import type { Provider } from "./providers/provider.js";

const providers = new Map(Object.entries({ openai, azure, anthropic, gemini, ollama }));

/** The path decides before the host, since Anthropic, Gemini and Ollama also serve OpenAI's format. */
function detect(url: URL, path: string): Provider {
  const { hostname, port } = url;
  if (path.endsWith("/messages")) return anthropic;
  if (path.endsWith(":generateContent")) return gemini;
  if (/\/api\/(chat|generate)$/.test(path)) return ollama;
  if (isAzure(url)) return azure;
  if (/\/(chat\/completions|openai)$/.test(path)) return openai;
  if (hostname === "api.anthropic.com") return anthropic;
  if (hostname === "generativelanguage.googleapis.com") return gemini;
  return port === "11434" && !path.endsWith("/v1") ? ollama : openai;
}

/** The wire format to speak, and the full endpoint. */
export function chooseProvider(options: ClassifierOptions): { provider: Provider; endpoint: URL } {
  const endpoint = parseEndpoint(options.url?.trim() ?? "");
  const path = endpoint.pathname.replace(/\/$/, "");
  const provider = options.provider ? providers.get(options.provider.toLowerCase()) : detect(endpoint, path);
  if (!provider) {
    throw new CcError("INVALID_INPUT", `Unknown provider. Use one of: ${[...providers.keys()].join(", ")}.`);
  }
  const completed = provider.path(path, options.model ?? "", endpoint.searchParams);
  if (completed !== path) endpoint.pathname = completed;
  return { provider, endpoint };
}
