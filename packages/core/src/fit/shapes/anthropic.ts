import { mapParts, objectsIn, partsOf, type Shape } from "./shape.js";

const THINKING = /^(?:redacted_)?thinking$/;

export const anthropic: Shape = {
  name: "anthropic",
  textType: "text",
  marksBody: (body) =>
    ("system" in body && "max_tokens" in body) || objectsIn(body.tools).some((tool) => "input_schema" in tool),
  marks: (message) =>
    partsOf(message).some((part) => "source" in part || /tool_(?:use|result)$|thinking$/.test(String(part.type))),
  fields: () => ({ messages: "messages", system: "system" }),
  pairs(message) {
    const calls = partsOf(message).flatMap(({ type, id }) => (String(type).endsWith("tool_use") ? [id] : []));
    // A server's tool is mostly answered within the message that calls it.
    const results = partsOf(message)
      .flatMap(({ type, tool_use_id }) => (String(type).endsWith("tool_result") ? [tool_use_id] : []))
      .filter((id) => !calls.includes(id));
    return { calls, results };
  },
  shortenResults: (message, shorten) =>
    mapParts(message, (part) =>
      /^(?:mcp_)?tool_result$/.test(String(part.type)) && part.content
        ? { ...part, content: shorten(part.content, "text") }
        : part,
    ),
  isBoundThinking: ({ type }) => THINKING.test(String(type)),
};
