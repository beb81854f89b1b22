import { cancellable } from "@cc/base/cancel";
import { CcError } from "@cc/core";
import { describeFailure, type ToolSet } from "@cc/core/operations";
import {
  type InputRequiredResult,
  type jsonSchemaValidator,
  ProtocolError,
  ProtocolErrorCode,
  ResourceNotFoundError,
  Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { BRIEF_URI, offerOf } from "./offer.js";
import { readAsMeant } from "./read-as-meant.js";
import type { Call, CallReport } from "./types.js";

/** The SDK validates only answers to forms, which CC never asks for, and its own validator is slow to build. */
const noValidator: jsonSchemaValidator = {
  getValidator() {
    throw new Error("CC asks clients to fill in no form.");
  },
};

/** Where, in a request's `_meta`, Codex and VS Code name their conversation. */
const SESSION_KEYS = ["sessionId", "vscode.conversationId"];
const MAX_NAME = 64;

export interface ServerOptions {
  call: Call;
  tools?: ToolSet;
  onCall?: (report: CallReport) => void;
  /** What the client must answer before a call can run, if anything. */
  question?: (request: ServerContext) => InputRequiredResult | undefined;
}

/** An MCP server for one connection. It uses the SDK's low level, since the schemas are already JSON. */
export function createServer({ call, tools = "all", onCall, question }: ServerOptions): Server {
  const { serverInfo, instructions, capabilities, lists } = offerOf(tools);
  const server = new Server(serverInfo, { instructions, capabilities, jsonSchemaValidator: noValidator });
  for (const [method, list] of Object.entries(lists))
    server.setRequestHandler(method as keyof typeof lists, () => list);

  async function run(name: string, input: unknown, { mcpReq: { _meta, signal } }: ServerContext): Promise<string> {
    const session = SESSION_KEYS.map((key) => _meta?.[key]).find(isId);
    const reply = await cancellable(signal, () => call(name, input, { session, tools }));
    return typeof reply === "string" ? reply : JSON.stringify(reply);
  }

  server.setRequestHandler("tools/call", async ({ params }, request) => {
    const asked = question?.(request);
    if (asked) return asked;
    const tool = params.name.slice(0, MAX_NAME);
    // The table also has rows that act with the user's authority, and those must stay out of an agent's reach.
    const offered = lists["tools/list"].tools.find(({ name }) => name === tool);
    const startedAt = performance.now();
    try {
      if (!offered) throw new CcError("UNKNOWN_TOOL", `Unknown tool: ${tool}`);
      const text = await run(tool, readAsMeant(params.arguments, offered.inputSchema as object), request);
      onCall?.({ tool, ms: performance.now() - startedAt });
      // Text alone: given structured content too, each host shows its model a different one of the two.
      return { content: [{ type: "text", text }] };
    } catch (error) {
      const failure = describeFailure(error);
      onCall?.({ tool, ms: performance.now() - startedAt, errorCode: failure.error_code, error });
      if (!offered) throw new ProtocolError(ProtocolErrorCode.InvalidParams, failure.error);
      return { content: [{ type: "text", text: JSON.stringify(failure) }], isError: true };
    }
  });
  if (!capabilities.resources) return server;

  server.setRequestHandler(
    "resources/read",
    async ({ params: { uri } }, request) =>
      question?.(request) ?? {
        contents: [{ uri, mimeType: "text/plain", text: await run("get_brief", inputOf(uri), request) }],
      },
  );
  server.setRequestHandler("prompts/get", async ({ params }, request) => {
    if (params.name !== "brief")
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'The only prompt is "brief".');
    return (
      question?.(request) ?? {
        messages: [
          { role: "user", content: { type: "text", text: await run("get_brief", params.arguments, request) } },
        ],
      }
    );
  });
  return server;
}

const isId = (value: unknown): value is string => typeof value === "string" && value.trim() !== "";

function inputOf(uri: string): { session_id?: string } {
  if (uri === BRIEF_URI) return {};
  try {
    if (uri.startsWith(`${BRIEF_URI}/`)) return { session_id: decodeURIComponent(uri.slice(BRIEF_URI.length + 1)) };
  } catch {
    // Broken percent-encoding names no resource.
  }
  throw new ResourceNotFoundError(uri, `No such resource. Use ${BRIEF_URI} or ${BRIEF_URI}/{session_id}.`);
}
