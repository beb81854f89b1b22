import { z } from "zod";
import { bearer } from "../api-key.js";
import { type Provider, parseEnvelope, sampling, stoppedEarly } from "./provider.js";

const envelope = z.object({ message: z.object({ content: z.string() }), done_reason: z.string().optional() });

export const ollama: Provider = {
  path: (path) => path.replace(/(^|\/api|\/api\/generate)$/, "/api/chat"),
  headers: bearer,
  body: ({ system, messages, schema }, options, refused) => ({
    model: options.model,
    messages: [{ role: "system", content: system }, ...messages],
    stream: false,
    format: refused.has("schema") ? "json" : schema,
    think: refused.has("think") ? undefined : false,
    options: { num_predict: options.maxTokens, ...sampling(options, refused) },
  }),
  optional: { think: /think/i, schema: /format|schema/i },
  read(reply) {
    const { message, done_reason } = parseEnvelope(envelope, reply, "Ollama");
    if (done_reason === "length") throw stoppedEarly(done_reason);
    return message.content;
  },
};
