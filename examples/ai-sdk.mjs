// CC in the AI SDK: `prepareStep` fits the messages before every step of a tool loop.
// After `npm run build`: node examples/ai-sdk.mjs
import { generateText, stepCountIs, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { openContext } from "cc-context";
import { z } from "zod";

// Stands in for a provider's model, such as openai("gpt-5"). It reads a log after each prompt, then answers.
const model = new MockLanguageModelV3({
  async doGenerate({ prompt }) {
    const hasRead = prompt.at(-1)?.role === "tool";
    return {
      content: hasRead
        ? [{ type: "text", text: "Done." }]
        : [{ type: "tool-call", toolCallId: crypto.randomUUID(), toolName: "readLog", input: "{}" }],
      finishReason: { unified: hasRead ? "stop" : "tool-calls", raw: undefined },
      usage: {
        inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
        outputTokens: { total: 0, text: 0, reasoning: 0 },
      },
      warnings: [],
    };
  },
});

const readLog = tool({
  description: "Read the server's log.",
  inputSchema: z.object({}),
  execute: async () => "GET /preorder 200 41ms\n".repeat(60),
});

const cc = await openContext();
const session = cc.session("slow-page", { user: "owner" });

/** @type {import("ai").ModelMessage[]} */
const history = [];

for (const content of [
  "I want to make the pre-order page load faster. Never restart the production server.",
  "What does the log say?",
  "And after the last deploy?",
  "Is the day picker the slow part?",
  "Check once more.",
]) {
  history.push({ role: "user", content });
  const { response } = await generateText({
    model,
    messages: history,
    tools: { readLog },
    stopWhen: stepCountIs(5),
    prepareStep: async ({ messages }) => ({ messages: await session.fit(messages, { budget: 800 }) }),
  });
  history.push(...response.messages);
}
await cc.close();

const request = model.doGenerateCalls.at(-1)?.prompt ?? [];
console.log(`The last request held ${request.length} of ${history.length} messages. Its system text:\n`);
console.log(request[0]?.content);
