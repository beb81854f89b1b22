import { z } from "zod";
import { optionalSampling, type Provider, parseEnvelope, sampling, stoppedEarly } from "./provider.js";

const part = z.object({ text: z.string().optional(), thought: z.boolean().optional() });
const candidate = z.object({
  content: z.object({ parts: z.array(part).optional() }).optional(),
  finishReason: z.string().optional(),
});
const envelope = z.object({
  candidates: z.array(candidate).optional(),
  promptFeedback: z.object({ blockReason: z.string().optional() }).optional(),
});

export const gemini: Provider = {
  path(path, model) {
    const name = encodeURIComponent(model.replace(/^models\//, ""));
    if (path.endsWith(":generateContent")) return path.replace(/%7Bmodel%7D/i, name);
    if (path.includes("/models/")) return `${path}:generateContent`;
    return `${path.replace(/\/models$/, "") || "/v1beta"}/models/${name}:generateContent`;
  },
  headers: (key): Record<string, string> => (key ? { "x-goog-api-key": key } : {}),
  body({ system, messages, schema }, options, refused) {
    const { temperature, top_p } = sampling(options, refused);
    return {
      systemInstruction: { parts: [{ text: system }] },
      contents: messages.map(({ role, content }) => ({
        role: role === "user" ? "user" : "model",
        parts: [{ text: content }],
      })),
      generationConfig: {
        maxOutputTokens: options.maxTokens,
        temperature,
        topP: top_p,
        responseMimeType: refused.has("json") ? undefined : "application/json",
        responseJsonSchema: refused.has("json") || refused.has("schema") ? undefined : schema,
      },
    };
  },
  optional: { ...optionalSampling, schema: /schema/i, json: /mime.?type|json mode/i },
  read(reply) {
    const { candidates: [first] = [], promptFeedback } = parseEnvelope(envelope, reply, "Gemini");
    if (!first) throw stoppedEarly(promptFeedback?.blockReason ?? "no candidate");
    if (first.finishReason && first.finishReason !== "STOP") throw stoppedEarly(first.finishReason);
    return (first.content?.parts ?? []).map(({ text = "", thought }) => (thought ? "" : text)).join("");
  },
};
