import { type ToolSet, toolSets } from "@cc/core/operations";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { jsonSchemaValidator } from "@modelcontextprotocol/sdk/validation";
import manifest from "../package.json" with { type: "json" };
import { instructionsFor } from "./instructions.js";
import { offerBrief } from "./offer-brief.js";
import { offerTools } from "./offer-tools.js";
import type { Call, CallReport } from "./types.js";

/** The SDK validates only answers to forms, which CC never asks for, and its own validator is slow to build. */
const noValidator: jsonSchemaValidator = {
  getValidator() {
    throw new Error("CC asks clients for no input.");
  },
};

export interface ServerOptions {
  call: Call;
  tools?: ToolSet;
  onCall?: (report: CallReport) => void;
}

/** An MCP server for one connection. It uses the SDK's low level, since the schemas are already JSON. */
export function createServer({ call, tools = "all", onCall }: ServerOptions): Server {
  const names = toolSets[tools];
  const server = new Server(
    { name: "cc", version: manifest.version },
    { instructions: instructionsFor(names), jsonSchemaValidator: noValidator },
  );
  offerTools(server, names, call, onCall);
  if (names.includes("get_brief")) offerBrief(server, call);
  return server;
}
