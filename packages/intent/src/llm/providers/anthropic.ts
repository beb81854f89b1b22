import { z } from "zod";
import { optionalSampling, type Provider, parseEnvelope, sampling, stoppedEarly } from "./provider.js";

/** The API needs a limit, and a model's thinking counts toward it. */
const DEFAULT_MAX_TOKENS = 4096;

const envelope = z.object({
  content: z.array(z.object({ type: z.string(), text: z.string().optional() })),
  stop_reason: z.string().nullish(),
});

/** Anthropic's structured output takes no bounds on arrays. */
const withoutBounds = (schema: object): unknown =>
  JSON.parse(JSON.stringify(schema, (key, value) => (key === "maxItems" ? undefined : value)));

export const anthropic: Provider = {
  path: (path) => (/(^|\/v1)$/.test(path) ? `${path || "/v1"}/messages` : path),
  headers: (key) => ({ "anthropic-version": "2026-10-21", ...(key && { "x-api-key": key }) }),
  body: ({ system, messages, schema }, options, refused) => ({
    model: options.model,
    max_tokens: options.maxTokens ?? DEFAULT_MAX_TOKENS,
    system,
    messages,
    ...sampling(options, refused),
    output_config: refused.has("schema")
      ? undefined
      : { format: { type: "json_schema", schema: withoutBounds(schema) } },
  }),
  optional: { ...optionalSampling, schema: /output.(config|format)|schema|structured/i },
  read(reply) {
    const { content, stop_reason } = parseEnvelope(envelope, reply, "Anthropic");
    if (stop_reason && stop_reason !== "end_turn") throw stoppedEarly(stop_reason);
    return content.map((block) => (block.type === "text" ? (block.text ?? "") : "")).join("");
  },
};
