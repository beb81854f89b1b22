import type { Transport } from "@modelcontextprotocol/server";

/** Proxies drop a connection that stays silent. */
const KEEP_ALIVE_MS = 15_000;
/** A client that leaves this much unread is cut off, so that it cannot fill the server's memory. */
const MAX_UNREAD_BYTES = 32 * 2 ** 20;

/** The sending half of MCP's older SSE transport. The SDK's own needs a Node response. */
export function createEventStream(
  postUrl: string,
  onEnd: () => void,
): { body: ReadableStream<Uint8Array>; transport: Transport } {
  const encoder = new TextEncoder();
  let output: ReadableStreamDefaultController<Uint8Array> | undefined;

  const stop = (end?: (controller: ReadableStreamDefaultController<Uint8Array>) => void) => {
    if (!output) return;
    end?.(output);
    output = undefined;
    clearInterval(keepAlive);
    onEnd();
    transport.onclose?.();
  };
  const write = (text: string) => {
    if ((output?.desiredSize ?? 0) < 0) stop((controller) => controller.error(new Error("The client reads nothing.")));
    output?.enqueue(encoder.encode(text));
  };

  const keepAlive = setInterval(() => write(": keep-alive\n\n"), KEEP_ALIVE_MS).unref();
  const body = new ReadableStream<Uint8Array>(
    {
      start(controller) {
        output = controller;
      },
      cancel: () => stop(),
    },
    { highWaterMark: MAX_UNREAD_BYTES, size: (chunk) => chunk.byteLength },
  );
  const transport: Transport = {
    start: async () => write(`event: endpoint\ndata: ${postUrl}\n\n`),
    send: async (message) => write(`event: message\ndata: ${JSON.stringify(message)}\n\n`),
    close: async () => stop((controller) => controller.close()),
  };
  return { body, transport };
}
