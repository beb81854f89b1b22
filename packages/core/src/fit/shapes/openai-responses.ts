import { type Json, partsOf, type Shape } from "./shape.js";

// The OpenAI Agents SDK's items differ only in their names: `callId`, and `_result` for `_output`.
const RESULT = /_(?:output|result|response)$/;
const ITEM = /^(?:message|reasoning|compaction|program|unknown|[a-z]+(?:_[a-z]+)+)$/;

const isResult = ({ type }: Json) => RESULT.test(String(type));
const byModel = (item: Json) => item.role === "assistant" || (item.role === undefined && !isResult(item));

export const openaiResponses: Shape = {
  name: "openai-responses",
  textType: "input_text",
  marksBody: (body) => "input" in body,
  marks: (item) =>
    (typeof item.type === "string" && ITEM.test(item.type) && (item.role === undefined || item.role === "developer")) ||
    partsOf(item).some(({ type }) => /^(?:input|output)_(?:text|image|file)$/.test(String(type))),
  fields: () => ({ messages: "input", system: "instructions" }),
  pairs(item) {
    const id = item.call_id ?? item.callId ?? item.approval_request_id ?? item.id;
    if (isResult(item)) return { calls: [], results: [id] };
    // An approved MCP call also answers its request.
    return { calls: item.role === undefined ? [id] : [], results: item.approval_request_id ? [id] : [] };
  },
  // The API refuses a reasoning item without what followed it, and the other way round.
  continues: (item, previous) => byModel(item) && byModel(previous),
  shortenResults(item, shorten) {
    // A computer's output can only be a screenshot.
    if (item.output == null || String(item.type).startsWith("computer_")) return item;
    return { ...item, output: shorten(item.output, Array.isArray(item.output) ? "input_text" : "text") };
  },
};
