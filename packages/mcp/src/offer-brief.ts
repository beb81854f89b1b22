import { ProtocolError, ProtocolErrorCode, ResourceNotFoundError, type Server } from "@modelcontextprotocol/server";
import type { Answer } from "./types.js";

const URI = "cc://brief";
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
  throw new ResourceNotFoundError(uri, `No such resource. Use ${URI} or ${URI}/{session_id}.`);
}

/** Offers the brief as a resource and as a prompt, which a user can attach without waiting for the agent. */
export function offerBrief(server: Server, answer: Answer): void {
  server.registerCapabilities({ resources: {}, prompts: {} });

  server.setRequestHandler("resources/list", () => ({ resources: [{ uri: URI, name: "brief", ...about }] }));
  server.setRequestHandler("resources/templates/list", () => ({
    resourceTemplates: [{ uriTemplate: `${URI}/{session_id}`, name: "session-brief", ...about }],
  }));
  server.setRequestHandler("resources/read", ({ params: { uri } }, request) =>
    answer(request, "get_brief", inputOf(uri), (brief) => ({
      contents: [{ uri, mimeType: about.mimeType, text: String(brief) }],
    })),
  );

  server.setRequestHandler("prompts/list", () => ({ prompts: [prompt] }));
  server.setRequestHandler("prompts/get", ({ params }, request) => {
    if (params.name !== prompt.name)
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'The only prompt is "brief".');
    return answer(request, "get_brief", params.arguments, (brief) => ({
      messages: [{ role: "user" as const, content: { type: "text" as const, text: String(brief) } }],
    }));
  });
}
