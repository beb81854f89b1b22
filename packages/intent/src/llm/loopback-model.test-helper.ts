import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readText } from "node:stream/consumers";
import { onTestFinished } from "vitest";

type Answer =
  { status?: number; headers?: Record<string, string>; body: object | string } | ((response: ServerResponse) => void);

/** A stand-in for an LLM, until the test ends. It gives the answers in turn, and repeats the last. */
export async function startModel(...answers: Answer[]) {
  const requests: { path?: string; headers: IncomingHttpHeaders; text: string; body: object; at: number }[] = [];
  const server = createServer(async (request, response) => {
    const text = await readText(request);
    const answer = answers[requests.length] ?? answers.at(-1);
    requests.push({ path: request.url, headers: request.headers, text, body: JSON.parse(text), at: Date.now() });
    if (typeof answer !== "object") return answer?.(response);
    response.writeHead(answer.status ?? 200, { "content-type": "application/json", ...answer.headers });
    response.end(typeof answer.body === "string" ? answer.body : JSON.stringify(answer.body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}

export const openaiReply = (content: string) => ({ choices: [{ message: { content }, finish_reason: "stop" }] });

/** A reviewer's answer, with the intents of the last message. */
export function verdict(edits: object[], fields: object = {}): string {
  const labels = { intents: ["CONSTRAINT_ADDITION"], reason: "Because.", confidence: "high" };
  return JSON.stringify({ edits, ...labels, ...fields });
}
