import type { Readable, Writable } from "node:stream";
import { ProtocolErrorCode, type Transport } from "@modelcontextprotocol/server";
import { parseMessage, refusal } from "../parse-message.js";

const MAX_LINE_MIB = 64;
const NEWLINE = 0x0a;

/**
 * One JSON-RPC message per line. The SDK's transport leaves a broken line unanswered, closes on a long one,
 * and does not notice that the host has gone.
 */
export function createLineTransport(stdin: Readable, stdout: Writable, onEnd: () => void): Transport {
  let parts: Buffer[] = [];
  let bytes = 0;
  const isTooLong = () => bytes > MAX_LINE_MIB * 2 ** 20;
  const write = (message: object) => void stdout.write(`${JSON.stringify(message)}\n`);

  function collect(part: Buffer) {
    bytes += part.length;
    if (isTooLong()) parts = [];
    else parts.push(part);
  }

  function finishLine() {
    if (isTooLong())
      write(refusal(ProtocolErrorCode.InvalidRequest, `The message is over the limit of ${MAX_LINE_MIB} MiB.`));
    const line = Buffer.concat(parts).toString().trim();
    parts = [];
    bytes = 0;
    if (!line) return;
    const parsed = parseMessage(line);
    if ("refusal" in parsed) write(parsed.refusal);
    else transport.onmessage?.(parsed.message);
  }

  function onData(chunk: Buffer) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; start = end + 1, end = chunk.indexOf(NEWLINE, start)) {
      collect(chunk.subarray(start, end));
      finishLine();
    }
    collect(chunk.subarray(start));
  }

  const transport: Transport = {
    async start() {
      stdout.on("error", onEnd);
      stdin.on("data", onData).on("error", onEnd).on("close", onEnd);
      stdin.on("end", () => {
        finishLine();
        onEnd();
      });
    },
    send: async (message) => write(message),
    async close() {
      stdin.off("data", onData).destroy();
      await new Promise((flushed) => stdout.write("", flushed));
      transport.onclose?.();
    },
  };
  return transport;
}
