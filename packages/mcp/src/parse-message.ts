import { ErrorCode, type JSONRPCMessage, JSONRPCMessageSchema } from "@modelcontextprotocol/sdk/types.js";

/** The answer to something that is no JSON-RPC message. */
export function refusal(code: number, message: string, id?: unknown) {
  const known = typeof id === "string" || typeof id === "number";
  return { jsonrpc: "2.0", id: known ? id : null, error: { code, message } };
}

export function parseMessage(text: string): { message: JSONRPCMessage } | { refusal: object } {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { refusal: refusal(ErrorCode.ParseError, "The message is not valid JSON.") };
  }
  const parsed = JSONRPCMessageSchema.safeParse(json);
  if (parsed.success) return { message: parsed.data };
  const id = typeof json === "object" && json !== null && "id" in json ? json.id : undefined;
  return { refusal: refusal(ErrorCode.InvalidRequest, "The message is not one JSON-RPC 2.0 object.", id) };
}
