import { cancellable } from "@cc/base/cancel";
import { type ToolSet, toolSets } from "@cc/core/operations";
import {
  type InputRequiredResult,
  type jsonSchemaValidator,
  Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import manifest from "../package.json" with { type: "json" };
import type { CallReport } from "./call-report.js";
import { instructionsFor } from "./instructions.js";
import { offerBrief } from "./offer-brief.js";
import { offerTools } from "./offer-tools.js";
import type { Answer, Call } from "./types.js";

/** The SDK validates only answers to forms, which CC never asks for, and its own validator is slow to build. */
const noValidator: jsonSchemaValidator = {
  getValidator() {
    throw new Error("CC asks clients to fill in no form.");
  },
};

/** Where, in a request's `_meta`, Codex and VS Code name their conversation. */
const SESSION_KEYS = ["sessionId", "vscode.conversationId"];

export interface ServerOptions {
  call: Call;
  tools?: ToolSet;
  onCall?: (report: CallReport) => void;
  /** What the client must answer before a call can run, if anything. */
  question?: (request: ServerContext) => InputRequiredResult | undefined;
}

/** An MCP server for one connection. It uses the SDK's low level, since the schemas are already JSON. */
export function createServer({ call, tools = "all", onCall, question }: ServerOptions): Server {
  const names = toolSets[tools];
  const server = new Server(
    { name: "cc", version: manifest.version },
    { instructions: instructionsFor(names), jsonSchemaValidator: noValidator },
  );
  const answer: Answer = async (request, name, input, shape) => {
    const { _meta, signal } = request.mcpReq;
    const session = SESSION_KEYS.map((key) => _meta?.[key]).find(isId);
    return question?.(request) ?? shape(await cancellable(signal, () => call(name, input, { session, tools })));
  };
  offerTools(server, names, answer, onCall);
  if (names.includes("get_brief")) offerBrief(server, answer);
  return server;
}

const isId = (value: unknown): value is string => typeof value === "string" && value.trim() !== "";
