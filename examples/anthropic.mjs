// CC with the Anthropic SDK: `fit` takes the request's body, and puts the brief in `system`.
// After `npm run build`: node examples/anthropic.mjs
import Anthropic from "@anthropic-ai/sdk";
import { openContext } from "cc-context";
import { fetch, prompts, showLastRequest } from "./stand-in.mjs";

const anthropic = new Anthropic({ apiKey: "none", fetch });
const cc = await openContext();
const session = cc.session("slow-page", { user: "owner" });

/** @type {Anthropic.MessageParam[]} */
const messages = [];

for (const content of prompts) {
  messages.push({ role: "user", content });
  /** @type {Anthropic.MessageCreateParamsNonStreaming} */
  const body = {
    model: "your-model",
    max_tokens: 1024,
    // Anthropic caches only when asked to.
    cache_control: { type: "ephemeral" },
    system: "You are a coding agent.",
    messages,
  };
  const answer = await anthropic.messages.create(await session.fit(body, { budget: 800 }));
  messages.push({ role: "assistant", content: answer.content });
}
await cc.close();
showLastRequest();
