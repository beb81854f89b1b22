// An agent's loop on each real SDK, typed as its users would type it.
import { createAnthropic } from "@ai-sdk/anthropic";
import Anthropic from "@anthropic-ai/sdk";
import type { Session } from "@cc/core";
import { contextMiddleware } from "@cc/core/ai";
import * as ai6 from "ai";
import * as ai7 from "ai-7";
import OpenAI from "openai";
import { z } from "zod";

export interface Setting {
  url: string;
  session: Session;
  budget: number;
  /** What the tool returns. */
  log(): string;
}

/** Returns the function that sends a prompt and runs tools until the answer. */
type Loop = (setting: Setting) => (prompt: string) => Promise<void>;

const SYSTEM = "You are a coding agent.";
const openai = (url: string) => new OpenAI({ baseURL: `${url}/v1`, apiKey: "none", maxRetries: 0 });
const claude = (url: string) => createAnthropic({ baseURL: `${url}/v1`, apiKey: "none" })("claude-sonnet-4-5");

const chat =
  (asBody: boolean): Loop =>
  ({ url, session, budget, log }) => {
    const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "developer", content: SYSTEM }];
    return async (content) => {
      messages.push({ role: "user", content });
      while (messages.at(-1)?.role !== "assistant") {
        const body = asBody
          ? await session.fit({ model: "m", messages }, { budget })
          : { model: "m", messages: await session.fit(messages, { budget }) };
        for (const { message } of (await openai(url).chat.completions.create(body)).choices) {
          messages.push(message);
          for (const { id } of message.tool_calls ?? [])
            messages.push({ role: "tool", tool_call_id: id, content: log() });
        }
      }
    };
  };

const responses =
  (asBody: boolean): Loop =>
  ({ url, session, budget, log }) => {
    const input: OpenAI.Responses.ResponseInput = [];
    return async (content) => {
      input.push({ role: "user", content });
      while (input.at(-1)?.type !== "message") {
        const body = asBody
          ? await session.fit({ model: "m", instructions: SYSTEM, input }, { budget })
          : { model: "m", input: await session.fit(input, { budget }) };
        const { output } = await openai(url).responses.create(body);
        input.push(...(output as OpenAI.Responses.ResponseInput));
        for (const { call_id } of output.filter((item) => item.type === "function_call")) {
          input.push({ type: "function_call_output", call_id, output: [{ type: "input_text", text: log() }] });
        }
      }
    };
  };

const anthropic =
  (asBody: boolean): Loop =>
  ({ url, session, budget, log }) => {
    const client = new Anthropic({ baseURL: url, apiKey: "none", maxRetries: 0 });
    const messages: Anthropic.MessageParam[] = [];
    const settings = { model: "m", max_tokens: 100 };
    async function fromArray() {
      const fitted = await session.fit(messages, { budget });
      const system = (fitted[0]?.role as string) === "system" ? String(fitted.shift()?.content) : undefined;
      return { ...settings, system, messages: fitted };
    }
    return async (prompt) => {
      messages.push({ role: "user", content: prompt });
      while (messages.at(-1)?.role === "user") {
        const { content } = await client.messages.create(
          asBody ? await session.fit({ ...settings, system: SYSTEM, messages }, { budget }) : await fromArray(),
        );
        messages.push({ role: "assistant", content });
        const results = content
          .filter((block) => block.type === "tool_use")
          .map(({ id }): Anthropic.ToolResultBlockParam => ({ type: "tool_result", tool_use_id: id, content: log() }));
        if (results.length > 0) messages.push({ role: "user", content: results });
      }
    };
  };

const aiSdk6 =
  (how: "array" | "body" | "middleware"): Loop =>
  ({ url, session, budget, log }) => {
    const messages: ai6.ModelMessage[] = [];
    const middleware = how === "middleware" ? contextMiddleware(session, { budget }) : [];
    const model = ai6.wrapLanguageModel({ model: claude(url), middleware });
    const tools = { log: ai6.tool({ inputSchema: z.object({}), execute: async () => ({ lines: log() }) }) };
    const prepareStep = async ({ messages }: { messages: ai6.ModelMessage[] }) => {
      if (how === "body") return session.fit({ system: SYSTEM, messages }, { budget });
      return how === "array" ? { messages: await session.fit(messages, { budget }) } : {};
    };
    return async (content) => {
      messages.push({ role: "user", content });
      const settings = { stopWhen: ai6.stepCountIs(2), maxRetries: 0, allowSystemInMessages: true };
      const { response } = await ai6.generateText({ model, messages, tools, prepareStep, ...settings });
      messages.push(...response.messages);
    };
  };

const aiSdk7 =
  (how: "array" | "body" | "middleware"): Loop =>
  ({ url, session, budget, log }) => {
    const messages: ai7.ModelMessage[] = [];
    const middleware = how === "middleware" ? contextMiddleware(session, { budget }) : [];
    const model = ai7.wrapLanguageModel({ model: claude(url), middleware });
    const tools = { log: ai7.tool({ inputSchema: z.object({}), execute: async () => log() }) };
    return async (content) => {
      messages.push({ role: "user", content });
      const { responseMessages } = await ai7.generateText({
        model,
        instructions: SYSTEM,
        messages,
        tools,
        stopWhen: ai7.stepCountIs(2),
        maxRetries: 0,
        allowSystemInMessages: how === "array",
        prepareStep: async ({ instructions, messages }) => {
          if (how === "body") return session.fit({ instructions, messages }, { budget });
          return how === "array" ? { messages: await session.fit(messages, { budget }) } : {};
        },
      });
      messages.push(...responseMessages);
    };
  };

export const LOOPS: Record<string, Loop> = {
  "OpenAI Chat, as an array": chat(false),
  "OpenAI Chat, as a body": chat(true),
  "OpenAI Responses, as an array": responses(false),
  "OpenAI Responses, as a body": responses(true),
  "Anthropic, as an array": anthropic(false),
  "Anthropic, as a body": anthropic(true),
  "AI SDK 6, as an array": aiSdk6("array"),
  "AI SDK 6, as a body": aiSdk6("body"),
  "AI SDK 6, as middleware": aiSdk6("middleware"),
  "AI SDK 7, as an array": aiSdk7("array"),
  "AI SDK 7, as a body": aiSdk7("body"),
  "AI SDK 7, as middleware": aiSdk7("middleware"),
};
