import { isObject, type Json, mapParts, objectsIn, partsOf, type Shape, type Shorten } from "./shape.js";

/** JSON that is cut is no JSON, so it becomes text. */
function shortenOutput(output: unknown, shorten: Shorten): unknown {
  if (!isObject(output) || output.value === undefined) return shorten(output, "text");
  const type = String(output.type);
  const value = type.endsWith("json") ? JSON.stringify(output.value) : output.value;
  const short = shorten(value, "text");
  return short === value ? output : { ...output, type: type.replace("json", "text"), value: short };
}

/** A UI message holds a call and its output in one part. */
function shortenUiPart(part: Json, shorten: Shorten): Json {
  const text = typeof part.output === "string" ? part.output : JSON.stringify(part.output);
  const short = shorten(text, "text");
  return short === text ? part : { ...part, output: short };
}

/** Versions 6 and 7: model messages, UI messages, and the prompt that middleware sees. */
export const aiSdk: Shape = {
  name: "ai-sdk",
  textType: "text",
  marksBody: (body) =>
    isObject(body.model) ||
    isObject(body.tools) ||
    ["instructions", "prompt", "maxOutputTokens", "stopWhen", "providerOptions"].some((key) => key in body),
  marks: (message) =>
    objectsIn(message.parts).some((part) => "type" in part) ||
    partsOf(message).some((part) => /^(?:tool-|reasoning)/.test(String(part.type)) || "mediaType" in part),
  fields(body) {
    const messages = body.messages === undefined ? "prompt" : "messages";
    const given = ["instructions", "system"].find((key) => body[key] !== undefined);
    const isAmongMessages = body.allowSystemInMessages || objectsIn(body[messages])[0]?.role === "system";
    if (!given && isAmongMessages) return { messages };
    // Version 6 knows only `system`, which 7 still reads.
    const isSeven = "instructions" in body || (isObject(body.model) && body.model.specificationVersion === "v4");
    return { messages, system: given ?? (isSeven ? "instructions" : "system") };
  },
  pairs(message) {
    const idsOf = (type: RegExp) =>
      partsOf(message).flatMap((part) => (type.test(String(part.type)) ? [part.approvalId ?? part.toolCallId] : []));
    const calls = idsOf(/^tool-(?:call|approval-request)$/);
    return { calls, results: idsOf(/^tool-(?:result|approval-response)$/).filter((id) => !calls.includes(id)) };
  },
  shortenResults: (message, shorten) =>
    mapParts(message, (part) => {
      if (part.output === undefined) return part;
      if ("state" in part) return shortenUiPart(part, shorten);
      // In an answer, a result is that of a provider's own tool, which wants it back as it was.
      return message.role === "tool" ? { ...part, output: shortenOutput(part.output, shorten) } : part;
    }),
  isBoundThinking(part) {
    const providers = part.providerOptions ?? part.providerMetadata;
    const signed = (it: unknown) => isObject(it) && ("signature" in it || "redactedData" in it);
    return part.type === "reasoning" && isObject(providers) && Object.values(providers).some(signed);
  },
};
