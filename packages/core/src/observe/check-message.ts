import { hashText } from "@cc/base";
import type { NewTurn } from "@cc/context-store";
import { MESSAGE } from "../arguments.js";
import type { Message, Role } from "../types.js";
import { checkArguments, checkText, invalid } from "../validate.js";
import { checkSize } from "./message-limit.js";
import { cleanText } from "./redact.js";

export const ROLES = MESSAGE.role.choices;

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
  const { role, id = null, speaker = null } = checkArguments("The message", message, MESSAGE);
  const text = admitText("The message's text", message.text);
  return {
    role,
    text,
    at: checkTime(message.at ?? now),
    messageId: id,
    speaker,
    intents: [],
    fingerprint: fingerprintOf(role, text),
    pending: false,
  };
}
