import { objectsIn, partsOf, type Shape } from "./shape.js";

const isResult = (role: unknown) => role === "tool" || role === "function";

export const openaiChat: Shape = {
  name: "openai-chat",
  textType: "text",
  marksBody: (body) =>
    ["max_completion_tokens", "response_format", "reasoning_effort", "stream_options"].some((key) => key in body) ||
    objectsIn(body.tools).some((tool) => "function" in tool),
  marks: (message) =>
    ["tool_calls", "tool_call_id", "function_call"].some((key) => key in message) ||
    partsOf(message).some((part) => part.type === "image_url" || "file" in part),
  fields: () => ({ messages: "messages" }),
  pairs: (message) => ({
    calls: objectsIn(message.tool_calls).map(({ id }) => id),
    results: isResult(message.role) ? [message.tool_call_id] : [],
  }),
  shortenResults: (message, shorten) =>
    isResult(message.role) ? { ...message, content: shorten(message.content, "text") } : message,
};
