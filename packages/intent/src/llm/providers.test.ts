import { describe, expect, it } from "vitest";
import { createClassifier } from "../create-classifier.js";
import type { ClassifierOptions } from "../types.js";
import { chooseProvider } from "./choose-provider.js";
import { openaiReply, startModel, verdict } from "./loopback-model.test-helper.js";

const TEXT = "Never send customer data to third parties.";
const ANSWER = verdict([{ do: "rule", in: 1, quote: TEXT }]);

async function ask(path: string, reply: object, options: ClassifierOptions = {}) {
  const model = await startModel({ body: reply });
  const result = await createClassifier({
    url: model.url + path,
    model: "m1",
    apiKey: "k-123456",
    ...options,
  }).classify(TEXT);
  return { result, request: model.requests[0] };
}

describe("wire formats", () => {
  it("speaks OpenAI's, with no sampling settings that the user did not set", async () => {
    const { result, request } = await ask("/v1/chat/completions", openaiReply(ANSWER));
    expect(result).toMatchObject({ source: "llm", intents: ["CONSTRAINT_ADDITION"], reason: "Because." });
    expect(request?.headers.authorization).toBe("Bearer k-123456");
    expect(Object.keys(request?.body ?? {})).toEqual(["model", "messages", "response_format"]);
    expect(request?.body).toMatchObject({ response_format: { type: "json_schema", json_schema: { strict: true } } });
    expect(request?.text).toContain(TEXT);
  });

  it("sends the settings that the user did set", async () => {
    const { request } = await ask("/v1", openaiReply(ANSWER), { temperature: 0, topP: 0.5, maxTokens: 300 });
    expect(request?.path).toBe("/v1/chat/completions");
    expect(request?.body).toMatchObject({ temperature: 0, top_p: 0.5, max_completion_tokens: 300 });
  });

  it.each(["", "not_required"])("sends no auth header for the key %j", async (apiKey) => {
    const { request } = await ask("/v1/chat/completions", openaiReply(ANSWER), { apiKey });
    expect(request?.headers).not.toHaveProperty("authorization");
  });

  it("speaks Azure's, with no model", async () => {
    const path = "/openai/deployments/d1/chat/completions?api-version=2024-10-21";
    const { result, request } = await ask(path, openaiReply(ANSWER), { model: undefined });
    expect(result.source).toBe("llm");
    expect(request).toMatchObject({ path, headers: { "api-key": "k-123456" } });
    expect(request?.headers).not.toHaveProperty("authorization");
    expect(request?.body).not.toHaveProperty("model");
  });

  it("speaks Anthropic's, and passes over thinking blocks", async () => {
    const content = [
      { type: "thinking", thinking: "{}" },
      { type: "text", text: ANSWER },
    ];
    const { result, request } = await ask("/v1/messages", { content, stop_reason: "end_turn" });
    expect(result.source).toBe("llm");
    expect(request?.headers).toMatchObject({ "x-api-key": "k-123456", "anthropic-version": expect.any(String) });
    expect(Object.keys(request?.body ?? {})).toEqual(["model", "max_tokens", "system", "messages", "output_config"]);
    expect(request?.text).not.toContain('"role":"system"');
  });

  it("speaks Gemini's, with the key out of the URL, and passes over thoughts", async () => {
    const parts = [{ text: verdict([], { intents: ["QUESTION"] }), thought: true }, { text: ANSWER }];
    const reply = { candidates: [{ content: { parts }, finishReason: "STOP" }] };
    const { result, request } = await ask("/v1beta", reply, { provider: "gemini" });
    expect(result.intents).toEqual(["CONSTRAINT_ADDITION"]);
    expect(request).toMatchObject({
      path: "/v1beta/models/m1:generateContent",
      headers: { "x-goog-api-key": "k-123456" },
      body: { generationConfig: { responseMimeType: "application/json" } },
    });
  });

  it("speaks Ollama's, without streaming", async () => {
    const { result, request } = await ask("/api/chat", { message: { content: ANSWER }, done_reason: "stop" });
    expect(result.source).toBe("llm");
    expect(request?.body).toMatchObject({ model: "m1", stream: false, think: false, format: { type: "object" } });
  });

  it.each([
    ["/v1/chat/completions", { choices: [{ message: { content: null, refusal: "No." } }] }, "refusal"],
    ["/v1/chat/completions", { choices: [{ message: { content: "" }, finish_reason: "length" }] }, "Raise the limit"],
    ["/v1/chat/completions", { choices: [] }, "not in OpenAI's format"],
    ["/v1/messages", { content: [{ type: "text", text: ANSWER }], stop_reason: "max_tokens" }, "max_tokens"],
    ["/v1beta/models/m1:generateContent", { promptFeedback: { blockReason: "SAFETY" } }, "SAFETY"],
    ["/api/chat", { message: { content: ANSWER }, done_reason: "length" }, "length"],
  ])("falls back when %s answers 200 with %j", async (path, reply, why) => {
    const { result } = await ask(path, reply);
    expect(result).toMatchObject({ source: "offline", fallback: expect.stringContaining(why) });
  });
});

describe("chooseProvider", () => {
  it.each([
    ["https://api.openai.com/v1/", "https://api.openai.com/v1/chat/completions"],
    ["https://api.anthropic.com", "https://api.anthropic.com/v1/messages"],
    ["https://shop.openai.azure.com", "https://shop.openai.azure.com/openai/v1/chat/completions"],
    ["https://shop.openai.azure.com/openai", "https://shop.openai.azure.com/openai/v1/chat/completions"],
    [
      "https://gateway.test/openai/deployments/d1?api-version=1",
      "https://gateway.test/openai/deployments/d1/chat/completions?api-version=1",
    ],
    [
      "https://generativelanguage.googleapis.com/v1beta/openai/",
      "https://generativelanguage.googleapis.com/v1beta/openai/chat/completions",
    ],
    ["https://api.groq.com/openai/v1", "https://api.groq.com/openai/v1/chat/completions"],
    ["https://models.test/api/paas/v4/", "https://models.test/api/paas/v4/chat/completions"],
    ["https://proxy.test/ask", "https://proxy.test/ask"],
    ["http://localhost:11434", "http://localhost:11434/api/chat"],
    ["http://localhost:11434/v1", "http://localhost:11434/v1/chat/completions"],
  ])("completes %s", (url, endpoint) => {
    expect(chooseProvider({ url }).endpoint.href).toBe(endpoint);
  });
});
