/** A message, a part of one, or a request's body. Only its shape knows its fields. */
export type Json = Record<string, unknown>;

/** Cuts a tool's output down. `textType` is the type of a text part where that output stands. */
export type Shorten = (output: unknown, textType: string) => unknown;

/** One provider's way of writing a conversation, as far as `fit` needs to know it. */
export interface Shape {
  /** As the `shape` option names it. */
  name: "openai-chat" | "openai-responses" | "anthropic" | "ai-sdk";
  /** The type of a user's or a system message's text part. */
  textType: string;
  /** Whether a body, or a message, has something that only this shape has. */
  marksBody(body: Json): boolean;
  marks(message: Json): boolean;
  /** Where a body has its messages, and its system text unless that is among them. */
  fields(body: Json): { messages: string; system?: string };
  /** The ids of the calls that a message makes, and of those that it answers. */
  pairs(message: Json): { calls: unknown[]; results: unknown[] };
  /** Whether a message belongs to the one before it, although no id says so. */
  continues?(message: Json, previous: Json): boolean;
  shortenResults(message: Json, shorten: Shorten): Json;
  /** Whether a part is thinking that holds only after the very messages that led to it. */
  isBoundThinking?(part: Json): boolean;
}

export const isObject = (value: unknown): value is Json =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const objectsIn = (value: unknown): Json[] => (Array.isArray(value) ? value.filter(isObject) : []);

/** The AI SDK's UI messages have `parts`. */
export const contentField = (message: Json) => (message.content == null && message.parts ? "parts" : "content");

export const partsOf = (message: Json): Json[] => objectsIn(message[contentField(message)]);

export const mapParts = (message: Json, change: (part: Json) => Json): Json =>
  partsOf(message).length > 0 ? { ...message, [contentField(message)]: partsOf(message).map(change) } : message;

export const isText = (part: Json): part is Json & { text: string } =>
  typeof part.text === "string" && /^(?:input_|output_)?text$/.test(String(part.type));

export function textOf(message: Json): string {
  if (typeof message.content === "string") return message.content;
  return partsOf(message)
    .flatMap((part) => (isText(part) ? part.text : []))
    .join("\n");
}
