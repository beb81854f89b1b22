import { z } from "zod";
import { bearer } from "../api-key.js";
import { azureBase } from "./azure-url.js";
import { optionalSampling, type Provider, parseEnvelope, type Refused, sampling, stoppedEarly } from "./provider.js";

const choice = z.object({
  message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }),
  finish_reason: z.string().nullish(),
});
const envelope = z.object({ choices: z.tuple([choice], z.unknown()) });

function responseFormat(schema: object, refused: Refused) {
  if (refused.has("json_object")) return undefined;
  if (refused.has("json_schema")) return { type: "json_object" };
  return { type: "json_schema", json_schema: { name: "classification", strict: true, schema } };
}

/** A base, such as `/v1`, `/api/paas/v4`, `/v1beta/openai` or `/openai/deployments/NAME`. Any other path is whole. */
const BASE = /^$|\/(v\d+[a-z\d]*|openai|api|compat|inference|models|deployments\/[^/]+)$/;

/** OpenAI's chat completions, and the many servers that copy them. */
export const openai: Provider = {
  path: (path) => (BASE.test(path) ? `${path || "/v1"}/chat/completions` : path),
  headers: bearer,
  body: ({ system, messages, schema }, options, refused) => ({
    model: options.model || undefined,
    messages: [{ role: "system", content: system }, ...messages],
    [refused.has("max_completion_tokens") ? "max_tokens" : "max_completion_tokens"]: options.maxTokens,
    ...sampling(options, refused),
    response_format: responseFormat(schema, refused),
  }),
  optional: {
    max_completion_tokens: /max_completion_tokens/,
    ...optionalSampling,
    json_schema: /response.format|schema/i,
    json_object: /response.format|json_object/i,
  },
  read(reply) {
    const [{ message, finish_reason }] = parseEnvelope(envelope, reply, "OpenAI").choices;
    if (message.refusal) throw stoppedEarly("refusal");
    if (finish_reason === "length" || finish_reason === "content_filter") throw stoppedEarly(finish_reason);
    return message.content ?? "";
  },
};

export const azure: Provider = {
  ...openai,
  path: (path, model, query) => openai.path(azureBase(path, model, query), model, query),
  headers: (key): Record<string, string> => (key ? { "api-key": key } : {}),
};
