import { CcError, type ContextOptions } from "@cc/core";
import { reviewMode } from "./review-mode.js";
import type { Variables } from "./variables.js";

const PROVIDERS = ["openai", "azure", "anthropic", "gemini", "ollama"] as const;

/** The classifier, embeddings and retention that the variables ask for. */
export function serviceOptions(variables: Variables): Pick<ContextOptions, "classifier" | "embeddings" | "retainDays"> {
  return {
    classifier: reviewMode(variables).mode === "api" ? classifierOptions(variables) : undefined,
    embeddings: embeddingsOptions(variables),
    retainDays: numberOf(variables, "CCX_RETAIN_DAYS", "a number of days above 0", (days) => days > 0),
  };
}

function classifierOptions(variables: Variables): ContextOptions["classifier"] {
  const url = urlOf(variables, "CLASSIFIER_API_URL");
  if (!url) return undefined;
  const named = variables.CLASSIFIER_PROVIDER;
  const provider = PROVIDERS.find((name) => name === named?.toLowerCase());
  if (named && !provider) throw invalid(`CLASSIFIER_PROVIDER is "${named}". Use one of ${PROVIDERS.join(", ")}.`);
  return {
    url,
    provider,
    apiKey: variables.CLASSIFIER_API_KEY,
    model: variables.CLASSIFIER_MODEL,
    temperature: numberOf(variables, "CLASSIFIER_TEMPERATURE", "a number from 0 to 2", (n) => n >= 0 && n <= 2),
    topP: numberOf(variables, "CLASSIFIER_TOP_P", "a number from 0 to 1", (n) => n >= 0 && n <= 1),
    maxTokens: numberOf(variables, "CLASSIFIER_MAX_TOKENS", "a whole number above 0", (n) => n > 0 && n % 1 === 0),
  };
}

function embeddingsOptions(variables: Variables): ContextOptions["embeddings"] {
  const url = urlOf(variables, "CCX_EMBEDDINGS_URL");
  const model = variables.CCX_EMBEDDINGS_MODEL;
  if (url && !model) throw invalid("CCX_EMBEDDINGS_URL is set without a model. Set CCX_EMBEDDINGS_MODEL too.");
  return model ? { url, model, apiKey: variables.CCX_EMBEDDINGS_KEY } : undefined;
}

function urlOf(variables: Variables, name: keyof Variables): string | undefined {
  const value = variables[name];
  if (value === undefined || (/^https?:\/\//i.test(value) && URL.canParse(value))) return value;
  // The value is left out because a URL may hold a key.
  throw invalid(`${name} is not a URL. Give the full endpoint, starting with http:// or https://.`);
}

function numberOf(variables: Variables, name: keyof Variables, wanted: string, fits: (value: number) => boolean) {
  const value = variables[name];
  if (value === undefined) return undefined;
  if (Number.isFinite(Number(value)) && fits(Number(value))) return Number(value);
  throw invalid(`${name} is "${value}". Set it to ${wanted}, or unset it.`);
}

function invalid(message: string): CcError {
  return new CcError("INVALID_SETTING", message);
}
