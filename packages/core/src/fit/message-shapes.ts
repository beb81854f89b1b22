// The message types of OpenAI, Anthropic and the AI SDK, as far as `fit` needs to understand them.

export interface AnyMessage {
  role: string;
  content?: unknown;
  /** The AI SDK's UI messages. */
  parts?: unknown;
  tool_calls?: unknown;
}

type Part = { type?: unknown; text?: unknown };

const BRIEF = /(?:^|\n\n)Context kept for session [^\n]*(?:\n[^\n]+)*$/;
/** What a picture, a sound or a file costs, roughly. Its encoded bytes say nothing about that. */
const ATTACHMENT_TOKENS = 1000;
const MESSAGE_TOKENS = 4;

const fieldOf = (message: AnyMessage) => (message.content == null && message.parts ? "parts" : "content");
const isText = (part: Part): part is { text: string } =>
  typeof part.text === "string" && /^(?:\w+_)?text$/.test(String(part.type ?? "text"));

function partsOf(message: AnyMessage): Part[] {
  const content = message[fieldOf(message)];
  if (typeof content === "string") return [{ type: "text", text: content }];
  return Array.isArray(content) ? content.filter((part) => typeof part === "object" && part !== null) : [];
}

export const isSystem = ({ role }: AnyMessage) => role === "system" || role === "developer";

/** Whether a message makes no sense without the tool call before it. */
export const isToolResult = (message: AnyMessage) =>
  /^(?:tool|function)$/.test(message.role) ||
  (message.role === "user" && partsOf(message).some(({ type }) => /^tool[_-]result$/.test(String(type))));

export const textOf = (message: AnyMessage) =>
  partsOf(message)
    .filter(isText)
    .map(({ text }) => text)
    .join("\n");

export function costOf(message: AnyMessage, countTokens: (text: string) => number): number {
  let tokens = MESSAGE_TOKENS + (message.tool_calls ? countTokens(JSON.stringify(message.tool_calls)) : 0);
  for (const part of partsOf(message)) {
    if (isText(part)) tokens += countTokens(part.text);
    else
      tokens += /image|audio|file|document/.test(String(part.type))
        ? ATTACHMENT_TOKENS
        : countTokens(JSON.stringify(part));
  }
  return tokens;
}

/** A system message without the brief that an earlier call added. `undefined` if that was all it held. */
export function withoutBrief<T extends AnyMessage>(message: T): T | undefined {
  const field = fieldOf(message);
  const content = message[field];
  if (!BRIEF.test(textOf(message)) && !partsOf(message).some((part) => isText(part) && BRIEF.test(part.text)))
    return message;
  const rest =
    typeof content === "string"
      ? content.replace(BRIEF, "")
      : partsOf(message).filter((part) => !(isText(part) && part.text.startsWith("Context kept for session ")));
  return rest.length > 0 ? { ...message, [field]: rest } : undefined;
}

/** A copy of a system message with the brief at its end, or a new one in the shape of `sample`. */
export function withBrief<T extends AnyMessage>(message: T | undefined, brief: string, sample?: T): T {
  const part = { type: "text", text: brief };
  if (!message) {
    const parts = sample && fieldOf(sample) === "parts";
    return (parts
      ? { id: "cc-brief", role: "system", parts: [part] }
      : { role: "system", content: brief }) as AnyMessage as T;
  }
  const field = fieldOf(message);
  const content = message[field];
  return {
    ...message,
    [field]: Array.isArray(content) ? [...content, part] : content ? `${content}\n\n${brief}` : brief,
  };
}
