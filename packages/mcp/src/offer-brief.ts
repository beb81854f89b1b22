import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  McpError,
  ReadResourceRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { hostSession } from "./host-session.js";
import type { Call } from "./types.js";

const URI = "cc://brief";
const RESOURCE_NOT_FOUND = -32002;
const about = { description: "The user's goal and rules in force, and the project's plan.", mimeType: "text/plain" };

const prompt = {
  name: "brief",
  description: about.description,
  arguments: [
    { name: "query", description: "What you will work on" },
    { name: "session_id", description: "Another conversation than this one" },
  ],
};

function inputOf(uri: string): { session_id?: string } {
  if (uri === URI) return {};
  try {
    if (uri.startsWith(`${URI}/`)) return { session_id: decodeURIComponent(uri.slice(URI.length + 1)) };
  } catch {
    // Broken percent-encoding names no resource.
  }
  throw new McpError(RESOURCE_NOT_FOUND, `No such resource. Use ${URI} or ${URI}/{session_id}.`);
}

/** Offers the brief as a resource and as a prompt, which a user can attach without waiting for the agent. */
export function offerBrief(server: Server, call: Call): void {
  server.registerCapabilities({ resources: {}, prompts: {} });
  const brief = async (input: unknown, meta?: Record<string, unknown>) =>
    String(await call("get_brief", input, hostSession(meta)));

  server.setRequestHandler(ListResourcesRequestSchema, () => ({ resources: [{ uri: URI, name: "brief", ...about }] }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({
    resourceTemplates: [{ uriTemplate: `${URI}/{session_id}`, name: "session-brief", ...about }],
  }));
  server.setRequestHandler(ReadResourceRequestSchema, async ({ params: { uri, _meta } }) => ({
    contents: [{ uri, mimeType: about.mimeType, text: await brief(inputOf(uri), _meta) }],
  }));

  server.setRequestHandler(ListPromptsRequestSchema, () => ({ prompts: [prompt] }));
  server.setRequestHandler(GetPromptRequestSchema, async ({ params }) => {
    if (params.name !== prompt.name) throw new McpError(ErrorCode.InvalidParams, 'The only prompt is "brief".');
    const text = await brief(params.arguments, params._meta);
    return { messages: [{ role: "user", content: { type: "text", text } }] };
  });
}
