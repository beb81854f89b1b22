import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readBody } from "node:stream/consumers";

/** One answer of the model: a tool call, or else a short text. `full` reports a context that needs compacting. */
export interface Step {
  tool?: { name: string; input: object | string; namespace?: string };
  full?: boolean;
  /** In place of an answer, the host is killed. */
  kill?: boolean;
}

export const SUMMARY = "<state_snapshot>Some work was done.</state_snapshot>";
const FULL_TOKENS = 950_000;

/** What the hosts' own prompts say when they want a summary. */
const ASKS_FOR_SUMMARY =
  /CONTEXT CHECKPOINT COMPACTION|distilling chat history|detailed summary of the (?:conv|RECENT)|produce the <state_snapshot>|Here is the conversation so far/;

const ASKS_FOR_REVIEW = /You keep the notes that an AI assistant gets/;

const WIRES = [
  [/\/responses/, openai],
  [/\/chat\/completions/, chatCompletions],
  [/enerateContent/, gemini],
  [/\/messages(?!\/)/, anthropic],
] as const;

/** A loopback server that speaks the hosts' model APIs. It plays `steps` in order and keeps each request. */
export async function startModel(steps: Step[], kill: () => void, review?: string) {
  const requests: string[] = [];
  const asides: string[] = [];
  const reviews: string[] = [];
  const server = createServer(async (request, response) => {
    const [url, body] = [request.url ?? "", await readBody(request)];
    const wire = WIRES.find(([path]) => path.test(url))?.[1];
    if (!wire) {
      response.writeHead(/count_?tokens/i.test(url) ? 200 : 404).end('{"totalTokens": 10, "input_tokens": 10}');
      return;
    }
    const isReview = review !== undefined && ASKS_FOR_REVIEW.test(body);
    const summarises = ASKS_FOR_SUMMARY.test(body);
    // Titles and routing are asked for without tools.
    const isMain = !isReview && !summarises && /"tools":\[\{/.test(body);
    (isReview ? reviews : isMain ? requests : asides).push(body);
    if (isMain && steps[0]?.kill) return kill();
    const events = wire(
      // Qwen Code takes the size of its request for a summary as what the summary saves.
      (isMain && steps.shift()) || { full: summarises && wire === chatCompletions && body.includes("<analysis>") },
      isReview ? review : summarises ? SUMMARY : "Done.",
      `n${Date.now()}${requests.length}`,
    );
    if (url.includes(":generateContent")) {
      response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(events[0]));
      return;
    }
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of events) {
      response.write(`${"type" in event ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, asides, reviews };
}

function openai({ tool, full }: Step, text: string, id: string): object[] {
  const item = tool
    ? {
        type: typeof tool.input === "string" ? "custom_tool_call" : "function_call",
        input: typeof tool.input === "string" ? tool.input : undefined,
        call_id: id,
        name: tool.name,
        namespace: tool.namespace,
        arguments: JSON.stringify(tool.input),
      }
    : { type: "message", role: "assistant", content: [{ type: "output_text", text }] };
  const tokens = full ? FULL_TOKENS : 10;
  return [
    { type: "response.created", response: { id } },
    { type: "response.output_item.done", output_index: 0, item },
    {
      type: "response.completed",
      response: {
        id,
        status: "completed",
        output: [item],
        usage: { input_tokens: tokens, output_tokens: 0, total_tokens: tokens },
      },
    },
  ];
}

function chatCompletions({ tool, full }: Step, text: string, id: string): object[] {
  const call = tool && { name: tool.name, arguments: JSON.stringify(tool.input) };
  const delta = call ? { tool_calls: [{ index: 0, id, type: "function", function: call }] } : { content: text };
  const tokens = full ? FULL_TOKENS : 10;
  const chunk = { id, object: "chat.completion.chunk", created: 1, model: "mock" };
  return [
    { ...chunk, choices: [{ index: 0, delta: { role: "assistant", ...delta }, finish_reason: null }] },
    {
      ...chunk,
      choices: [{ index: 0, delta: {}, finish_reason: call ? "tool_calls" : "stop" }],
      usage: { prompt_tokens: tokens, completion_tokens: 1, total_tokens: tokens + 1 },
    },
  ];
}

function gemini({ tool, full }: Step, text: string): object[] {
  const part = tool ? { functionCall: { name: tool.name, args: tool.input } } : { text };
  const tokens = full ? FULL_TOKENS : 10;
  return [
    {
      candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }],
      usageMetadata: { promptTokenCount: tokens, totalTokenCount: tokens },
    },
  ];
}

function anthropic({ tool, full }: Step, text: string, id: string): object[] {
  const usage = { input_tokens: full ? FULL_TOKENS : 10, output_tokens: 1 };
  const block = tool ? { type: "tool_use", id: `toolu_${id}`, name: tool.name, input: {} } : { type: "text", text: "" };
  const delta = tool
    ? { type: "input_json_delta", partial_json: JSON.stringify(tool.input) }
    : { type: "text_delta", text };
  return [
    {
      type: "message_start",
      message: { id: `msg_${id}`, type: "message", role: "assistant", model: "mock", content: [], usage },
    },
    { type: "content_block_start", index: 0, content_block: block },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: tool ? "tool_use" : "end_turn" }, usage },
    { type: "message_stop" },
  ];
}
