import { type JSONRPCMessage, ProtocolErrorCode, parseJSONRPCMessage } from "@modelcontextprotocol/server";

/** The answer to something that is no JSON-RPC message. */
export function refusal(code: number, message: string, id?: unknown) {
  const known = typeof id === "string" || typeof id === "number";
  return { jsonrpc: "2.0", id: known ? id : null, error: { code, message } };
}

export const NOT_JSON = refusal(ProtocolErrorCode.ParseError, "The message is not valid JSON.");

export function parseMessage(text: string): { message: JSONRPCMessage } | { refusal: object } {
  let json: { id?: unknown } | null | undefined;
  try {
    json = JSON.parse(text);
    return { message: parseJSONRPCMessage(json) };
  } catch {
    if (json === undefined) return { refusal: NOT_JSON };
    return {
      refusal: refusal(ProtocolErrorCode.InvalidRequest, "The message is not one JSON-RPC 2.0 object.", json?.id),
    };
  }
}
