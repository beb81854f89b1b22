import { hashText } from "@cc/base";
import type { NewTurn } from "@cc/context-store";
import type { Message, Role } from "../types.js";
import { checkChoice, checkName, checkObject, checkText, invalid, optional } from "../validate.js";
import { checkSize } from "./message-limit.js";
import { cleanText } from "./redact.js";

export const ROLES = ["user", "assistant", "system", "tool"] as const;

export const fingerprintOf = (role: Role, text: string): number => hashText(`${role}:${text}`);

/** A text from outside, checked and with its secrets taken out. */
export const admitText = (name: string, text: unknown): string => cleanText(checkSize(name, checkText(name, text)));

function checkTime(value: unknown): string {
  const date = value instanceof Date || typeof value === "string" ? new Date(value) : undefined;
  if (date && date.getUTCFullYear() >= 0 && date.getUTCFullYear() <= 9999) return date.toISOString();
  throw invalid("at", "a date or an ISO 8601 time", value);
}

/** The turn that a message becomes, before it is classified. */
export function checkMessage(message: Message, now: Date): NewTurn {
  const role = checkChoice("role", checkObject("The message", message).role, ROLES);
  const text = admitText("The message's text", message.text);
  return {
    role,
    text,
    at: checkTime(message.at ?? now),
    messageId: optional(message.id, (id) => checkName("The message's id", id)) ?? null,
    speaker: optional(message.speaker, (speaker) => checkName("speaker", speaker)) ?? null,
    intents: [],
    fingerprint: fingerprintOf(role, text),
    pending: false,
  };
}
