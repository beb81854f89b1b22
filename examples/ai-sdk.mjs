// CC with the AI SDK: middleware fits every call of the model, and the memory tools find what was cut.
// After `npm run build`: node examples/ai-sdk.mjs
import { createAnthropic } from "@ai-sdk/anthropic";
import { generateText, stepCountIs, wrapLanguageModel } from "ai";
import { openContext } from "cc-context";
import { contextMiddleware, contextTools } from "cc-context/ai";
import { fetch, prompts, showLastRequest } from "./stand-in.mjs";

const cc = await openContext();
const session = cc.session("slow-page", { user: "owner" });

const base = createAnthropic({ apiKey: "none", fetch })("claude-sonnet-4-5");
const model = wrapLanguageModel({ model: base, middleware: contextMiddleware(session, { budget: 1100 }) });

/** @type {import("ai").ModelMessage[]} */
const messages = [];

for (const content of prompts) {
  messages.push({ role: "user", content });
  const { response } = await generateText({ model, messages, tools: contextTools(session), stopWhen: stepCountIs(5) });
  messages.push(...response.messages);
}
await cc.close();
showLastRequest();
