import { CcError } from "@cc/base";
import { checkChoice } from "../../validate.js";
import { aiSdk } from "./ai-sdk.js";
import { anthropic } from "./anthropic.js";
import { openaiChat } from "./openai-chat.js";
import { openaiResponses } from "./openai-responses.js";
import { isObject, type Json, objectsIn, type Shape } from "./shape.js";

const SHAPES = [openaiResponses, aiSdk, anthropic, openaiChat];
const ROLE = /^(?:system|developer|user|assistant|tool|function)$/;
/** Models that are served in OpenAI's format, often with its older `max_tokens`. */
const OPENAI_LIKE = /\/|gpt|^o\d|llama|qwen|stral|deepseek|gemini|gemma|grok|glm|kimi|phi-?\d|command|sonar/i;

export function unknownShape(name: string, value: unknown): CcError {
  const { role, type, parts, contents, lc_namespace } = isObject(value) ? value : ({} as Json);
  const kind = Object.entries({ role, type }).find(([, it]) => typeof it === "string");
  let what = isObject(value)
    ? `an object with ${kind ? `the ${kind[0]} "${kind[1]}"` : `the keys [${Object.keys(value).slice(0, 8)}]`}`
    : `${value === null ? "null" : typeof value}, not an object`;
  if (contents || objectsIn(parts).some((part) => !part.type)) what += ", as Gemini writes it";
  if (lc_namespace) what += ", as LangChain writes it";
  return new CcError(
    "INVALID_INPUT",
    `${name} is of an unknown shape: it is ${what.slice(0, 200)}. fit knows the messages of OpenAI Chat, OpenAI Responses, ` +
      "Anthropic and the AI SDK, as an array or in a request's body. For any other, call observe and brief.",
  );
}

export function isKnown(message: unknown): message is Json {
  if (!isObject(message) || objectsIn(message.parts).some((part) => !part.type)) return false;
  if (message.role === undefined) return openaiResponses.marks(message);
  const { content, parts = [] } = message;
  const readable = (content == null || typeof content === "string" || Array.isArray(content)) && Array.isArray(parts);
  const empty = Object.keys(message).every((key) => /^(?:role|id|name|text|message)$/.test(key));
  return ROLE.test(String(message.role)) && readable && !empty;
}

/** A body of plain messages is told by its model, and Anthropic alone needs `max_tokens`. */
function guessFromPlain(body: Json, messages: readonly Json[]): Shape {
  if ("system" in body) return aiSdk;
  if (messages.some(({ role }) => role === "system" || role === "developer")) return openaiChat;
  return "max_tokens" in body && !OPENAI_LIKE.test(String(body.model)) ? anthropic : openaiChat;
}

export function chooseShape(request: unknown[] | Json, named: unknown): Shape {
  const names = SHAPES.map(({ name }) => name);
  if (named !== undefined) return SHAPES[names.indexOf(checkChoice("shape", named, names))] as Shape;
  const body = Array.isArray(request) ? {} : request;
  const messages = objectsIn(Array.isArray(request) ? request : body.messages);
  return (
    SHAPES.find((shape) => shape.marksBody(body)) ??
    SHAPES.find((shape) => messages.some(shape.marks)) ??
    guessFromPlain(body, messages)
  );
}
