import { invalid } from "../validate.js";
import { type Count, countTokens, MESSAGE_TOKENS } from "./count-tokens.js";
import { chooseShape, isKnown, unknownShape } from "./shapes/choose-shape.js";
import { contentField, isObject, isText, type Json, type Shape } from "./shapes/shape.js";

/** An array of messages or a request's body, taken apart. */
export interface Request {
  shape: Shape;
  /** Those after the opening system messages. */
  messages: Json[];
  /** The tokens of what is always sent: the system text with a brief, and the tools. */
  fixedTokens(brief: string): number;
  /** Puts it together again, as it was given. */
  build(brief: string, messages: readonly Json[]): unknown;
}

const BRIEF = /(?:^|\n\n)Context kept for session [^\n]*(?:\n[^\n]+)*$/;

/** System text, in any of its forms, without the brief that an earlier call added. `undefined` if that was all. */
function withoutBrief(value: unknown): unknown {
  if (typeof value === "string") return BRIEF.test(value) ? value.replace(BRIEF, "") || undefined : value;
  if (Array.isArray(value)) {
    const rest = value.map(withoutBrief);
    if (rest.every((it, at) => it === value[at])) return value;
    return rest.some((it) => it !== undefined) ? rest.filter((it) => it !== undefined) : undefined;
  }
  if (!isObject(value)) return value;
  const field = isText(value) ? "text" : contentField(value);
  const rest = withoutBrief(value[field]);
  return rest === value[field] ? value : rest && { ...value, [field]: rest };
}

/** The brief comes last, and as a part of its own where there are parts, so that what is before it stays cached. */
function withBrief(value: unknown, brief: string, { name, textType }: Shape, isField = false): unknown {
  if (!value || typeof value === "string") return value ? `${value}\n\n${brief}` : brief;
  const added = isField && name === "ai-sdk" ? { role: "system", content: brief } : { type: textType, text: brief };
  return [value, added].flat();
}

function amongMessages(system: readonly Json[], brief: string, shape: Shape, sample: Json = {}): Json[] {
  const last = system.at(-1);
  const field = contentField(last ?? sample);
  if (last?.[field]) return system.with(-1, { ...last, [field]: withBrief(last[field], brief, shape) });
  const added = field === "parts" ? { id: "cc-brief", parts: [{ type: "text", text: brief }] } : { content: brief };
  return [...system, { role: "system", ...added }];
}

/** The AI SDK's tools are an object whose schemas are not JSON yet, so only their words count. */
function toolsText(tools: unknown): string {
  if (!isObject(tools)) return tools ? JSON.stringify(tools) : "";
  return Object.entries(tools)
    .map(([name, tool]) => `${name} ${(tool as Json | undefined)?.description ?? ""}`)
    .join("\n");
}

export function readRequest(request: unknown, named: unknown, count: Count): Request {
  if (!Array.isArray(request) && !isObject(request)) throw invalid("messages", "an array or a request's body", request);
  const shape = chooseShape(request, named);
  const body: Json = Array.isArray(request) ? { messages: request } : request;
  const fields = Array.isArray(request) ? { messages: "messages", system: undefined } : shape.fields(body);
  const given = body[fields.messages];
  const isPrompt = typeof given === "string" && fields.messages !== "messages";
  const all: unknown = isPrompt ? [{ role: "user", content: given }] : given;
  if (!Array.isArray(all)) throw unknownShape("The request", request);
  const unknown = all.findIndex((message) => !isKnown(message));
  if (unknown >= 0) throw unknownShape(`${fields.messages}[${unknown}]`, all[unknown]);

  const first = all.findIndex(({ role }) => role !== "system" && role !== "developer");
  const opening = first < 0 ? all.length : first;
  const plainMessages = (withoutBrief(all.slice(0, opening)) ?? []) as Json[];
  const plainField = fields.system && withoutBrief(body[fields.system]);
  function systemWith(brief: string): { field?: unknown; messages: Json[] } {
    if (!brief) return { field: plainField, messages: plainMessages };
    if (fields.system) return { field: withBrief(plainField, brief, shape, true), messages: plainMessages };
    return { messages: amongMessages(plainMessages, brief, shape, (all as Json[])[opening]) };
  }
  const toolTokens = count(toolsText(body.tools));

  return {
    shape,
    messages: all.slice(opening),
    fixedTokens(brief) {
      const { field, messages } = systemWith(brief);
      const texts = field ? [field, ...messages] : messages;
      return toolTokens + MESSAGE_TOKENS * texts.length + countTokens(texts, count);
    },
    build(brief, kept) {
      const { field, messages } = systemWith(brief);
      if (Array.isArray(request)) return [...messages, ...kept];
      const built = { ...body, [fields.messages]: isPrompt ? given : [...messages, ...kept] };
      if (fields.system && field !== body[fields.system]) built[fields.system] = field;
      return built;
    },
  };
}
