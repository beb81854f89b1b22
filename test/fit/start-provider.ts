import { createHash } from "node:crypto";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

// biome-ignore lint/suspicious/noExplicitAny: requests as they come over the wire
type Wire = any;

const ANSWER = "The log shows nothing unusual. ".repeat(8);

function demand(holds: unknown, otherwise: string): void {
  if (!holds) throw new Error(otherwise);
}
const same = (a: string[], b: string[]) => a.toSorted().join() === b.toSorted().join();
const blocks = (message: Wire, type: string): Wire[] =>
  [message?.content ?? []].flat().filter((it) => it.type === type);
const sign = (system: unknown, before: unknown) =>
  createHash("sha256")
    .update(JSON.stringify([system, before]))
    .digest("base64");

/** Each refuses what its provider documents as invalid. After a prompt it reasons and calls a tool twice, then it answers. */
const ENDPOINTS: Record<string, (body: Wire, id: string) => object> = {
  "/v1/chat/completions"({ messages, system }, id) {
    demand(system === undefined, "Unknown parameter: system");
    let open: string[] = [];
    for (const message of messages) {
      if (message.role === "tool") demand(open.includes(message.tool_call_id), "A tool message must follow its call");
      else demand(open.length === 0, "Each tool call must be followed by its tool message");
      open = message.tool_calls?.map((call: Wire) => call.id) ?? open.filter((it) => it !== message.tool_call_id);
    }
    demand(open.length === 0, "A tool call has no answer");
    const calls = ["a", "b"].map((n) => ({ id: id + n, type: "function", function: { name: "log", arguments: "{}" } }));
    const message = messages.at(-1).role === "user" ? { content: null, tool_calls: calls } : { content: ANSWER };
    return { id, choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", ...message } }] };
  },

  "/v1/responses"({ input }, id) {
    const idsOf = (type: string) => input.filter((item: Wire) => item.type === type).map((item: Wire) => item.call_id);
    demand(same(idsOf("function_call"), idsOf("function_call_output")), "Calls and outputs must match");
    for (const [at, item] of input.entries()) {
      if (item.type === "reasoning") demand(input[at + 1]?.id?.includes(item.id), "Reasoning lacks its following item");
      else if (item.id)
        demand(
          input.some((it: Wire) => it.type === "reasoning" && item.id.includes(it.id)),
          "An item lacks its reasoning",
        );
      if (item.type === "function_call_output" && Array.isArray(item.output)) {
        demand(
          item.output.every((part: Wire) => part.type.startsWith("input_")),
          "Invalid type of output",
        );
      }
    }
    const calls = ["a", "b"].map((n) => ({
      type: "function_call",
      id: `fc_${id}${n}`,
      call_id: id + n,
      name: "log",
      arguments: "{}",
      status: "completed",
    }));
    const content = [{ type: "output_text", text: ANSWER, annotations: [] }];
    const answer = [{ type: "message", id: `msg_${id}`, role: "assistant", status: "completed", content }];
    const reasoning = { type: "reasoning", id, summary: [], encrypted_content: "x".repeat(200) };
    return { id, object: "response", output: [reasoning, ...(input.at(-1).role === "user" ? calls : answer)] };
  },

  "/v1/messages"({ system, messages }, id) {
    demand(messages[0].role === "user", "The first message must be the user's");
    for (const [at, message] of [...messages, undefined].entries()) {
      demand(message?.role !== "system" && message?.content.length !== 0, "A message is empty, or of the role system");
      const calls = blocks(messages[at - 1], "tool_use").map((block) => block.id);
      demand(
        same(
          calls,
          blocks(message, "tool_result").map((block) => block.tool_use_id),
        ),
        "Calls and results must match",
      );
      for (const { signature } of blocks(message, "thinking")) {
        demand(signature === sign(system, messages.slice(0, at)), "What precedes a thinking block has changed");
      }
    }
    const asked = blocks(messages.at(-1), "tool_result").length === 0;
    const calls = ["a", "b"].map((n) => ({ type: "tool_use", id: id + n, name: "log", input: {} }));
    const thinking = { type: "thinking", thinking: "Let me see.", signature: sign(system, messages) };
    const content = [thinking, ...(asked ? calls : [{ type: "text", text: ANSWER }])];
    const usage = { input_tokens: 1, output_tokens: 1 };
    return {
      id,
      type: "message",
      role: "assistant",
      model: "m",
      content,
      stop_reason: asked ? "tool_use" : "end_turn",
      usage,
    };
  },
};

/** A stand-in for OpenAI's and Anthropic's APIs. Each request is recorded as one text, in the order in which it is cached. */
export async function startProvider() {
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    const body: Wire = await json(request);
    requests.push(
      [body.system ?? body.instructions, ...(body.messages ?? body.input)].map((it) => JSON.stringify(it)).join("\n"),
    );
    response.setHeader("content-type", "application/json");
    try {
      response.end(JSON.stringify(ENDPOINTS[request.url ?? ""]?.(body, `r${requests.length}_`)));
    } catch (error) {
      response
        .writeHead(400)
        .end(JSON.stringify({ type: "error", error: { type: "invalid_request_error", message: String(error) } }));
    }
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}
