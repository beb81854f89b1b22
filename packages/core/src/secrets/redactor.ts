import type { Redactor } from "@cc/context-store";
import { fingerprintOf } from "../observe/check-message.js";
import { findSecrets, REDACTED, redact, withoutColours } from "../observe/redact.js";

/** What the store needs to bring an earlier release's texts up to today's rules. */
export const redactor: Redactor = {
  fingerprint: fingerprintOf,
  redact(given, known = []) {
    const text = known.reduce((rest, secret) => rest.replaceAll(secret, REDACTED), withoutColours(given));
    const secrets = findSecrets(text).map((span) => text.slice(...span));
    return { text: secrets.length > 0 ? redact(text) : text, secrets };
  },
};
