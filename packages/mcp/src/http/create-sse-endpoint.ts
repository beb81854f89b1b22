import type { Caller } from "@cc/core";
import { ProtocolErrorCode, type Transport } from "@modelcontextprotocol/server";
import { serveStdio as serveConnection } from "@modelcontextprotocol/server/stdio";
import { createServer } from "../create-server.js";
import { parseMessage, refusal } from "../parse-message.js";
import { createEventStream } from "./event-stream.js";
import { type McpOptions, serverOptions } from "./options.js";

export interface SseEndpoint {
  /** Answers the GET that opens a stream. Only the same `owner` may post to it. */
  open(options: McpOptions & { owner?: string }): Response;
  /** Answers a POST to `messagePath`. Bound the body's size first. */
  post(request: Request, owner?: string): Promise<Response>;
  /** Lets the calls under way answer, then ends every stream. */
  close(): Promise<void>;
}

/** MCP's older transport, which CC-MCP's clients use: a stream of replies, and a POST per message. */
export function createSseEndpoint({ messagePath = "/messages/" } = {}): SseEndpoint {
  const streams = new Map<string, { owner?: string; transport: Transport }>();
  const running = new Set<Promise<unknown>>();

  const track = (call: Promise<unknown>) => {
    running.add(call);
    return call.finally(() => running.delete(call));
  };

  return {
    open({ owner, cc, ...options }) {
      const id = crypto.randomUUID();
      const { body, transport } = createEventStream(`${messagePath}?session_id=${id}`, () => streams.delete(id));
      const tracked = serverOptions({
        ...options,
        cc: { call: (name: string, input?: unknown, caller?: Caller) => track(cc.call(name, input, caller)) },
      });
      streams.set(id, { owner, transport });
      // It settles the revision on any two-way connection.
      serveConnection(() => createServer(tracked), { transport });
      const headers = { "content-type": "text/event-stream", "cache-control": "no-store", "x-accel-buffering": "no" };
      return new Response(body, { headers });
    },

    async post(request, owner) {
      const stream = streams.get(new URL(request.url).searchParams.get("session_id") ?? "");
      if (!stream || stream.owner !== owner) {
        const body = refusal(
          ProtocolErrorCode.InvalidRequest,
          "No such stream. Open a new one and use the URL that it gives.",
        );
        return Response.json(body, { status: 404 });
      }
      const parsed = parseMessage(await request.text());
      if ("refusal" in parsed) return Response.json(parsed.refusal, { status: 400 });
      stream.transport.onmessage?.(parsed.message);
      return new Response("Accepted", { status: 202 });
    },

    async close() {
      await Promise.allSettled(running);
      // The SDK sends a reply a few promises after its call settles.
      await new Promise((resolve) => setTimeout(resolve));
      await Promise.all([...streams.values()].map(({ transport }) => transport.close()));
    },
  };
}
