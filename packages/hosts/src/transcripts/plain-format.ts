import { CcError, type Message, type Role } from "@cc/core";
import type { LogFormat } from "../hosts/host.js";
import { contentText } from "../hosts/message-text.js";
import { type JsonObject, textOf } from "../json.js";

const ROLES = new Map<string, Role>([
  ["user", "user"],
  ["human", "user"],
  ["assistant", "assistant"],
  ["ai", "assistant"],
  ["model", "assistant"],
  ["system", "system"],
  ["developer", "system"],
  ["tool", "tool"],
  ["function", "tool"],
]);

/** `{role, content}`, as the OpenAI, Anthropic, Gemini and AI SDK libraries write it. */
export const plainFormat: LogFormat = {
  recognizes: (record) => "role" in lowerKeys(record),
  createReader: () => (record) => [readMessage(lowerKeys(record))],
};

function lowerKeys(record: JsonObject): JsonObject {
  if ("role" in record && "content" in record) return record;
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key.toLowerCase(), value]));
}

function readMessage(record: JsonObject): Message {
  const role = ROLES.get(String(record.role).trim().toLowerCase());
  if (!role) {
    const found = record.role === undefined ? "no role" : `the role ${JSON.stringify(record.role).slice(0, 40)}`;
    throw new CcError("INVALID_TRANSCRIPT", `has ${found}. Use user, assistant, system or tool.`);
  }
  const content = record.content ?? record.text ?? record.parts;
  const isText = typeof content === "string" || Array.isArray(content) || contentText(content) !== "";
  // A tool's result may be any value, and an assistant's turn that only calls tools has no content.
  if (!isText && role !== "tool" && (role === "user" || (content !== undefined && content !== null))) {
    throw new CcError("INVALID_TRANSCRIPT", 'has no text. Give "content" as a string or a list of text blocks.');
  }
  return {
    role,
    text: contentText(content),
    id: typeof record.id === "number" ? String(record.id) : textOf(record.id),
    speaker:
      textOf(record.speaker, record.name)
        ?.slice(0, 100)
        .replace(/[\p{Cc}\p{Cs}]/gu, " ")
        .trim() || undefined,
    at: textOf(record.at, record.timestamp),
  };
}
