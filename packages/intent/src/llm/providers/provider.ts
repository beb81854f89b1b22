import { CcError } from "@cc/base";
import type { z } from "zod";
import type { ClassifierOptions } from "../../types.js";

export interface Prompt {
  system: string;
  /** Worked examples, then the message. The last one is always the user's. */
  messages: { role: "user" | "assistant"; content: string }[];
  /** The reply's JSON Schema. */
  schema: object;
}

/** Parameters that the server has refused, and that a request must do without. */
export type Refused = ReadonlySet<string>;

/** One provider's wire format. */
export interface Provider {
  /** The endpoint's path, given the configured one without its trailing slash. That may be a mere base. */
  path(configured: string, model: string, query: URLSearchParams): string;
  headers(key: string | undefined): Record<string, string>;
  body(prompt: Prompt, options: ClassifierOptions, refused: Refused): object;
  /** The parameters that a request can do without, each with how a refusal names it, in the order to give them up. */
  optional: Record<string, RegExp>;
  /** The model's text. Throws when the reply is a refusal or was cut short. */
  read(reply: unknown): string;
}

const unusable = (message: string) => new CcError("LLM_REPLY_UNUSABLE", message);

export function stoppedEarly(reason: string): CcError {
  const advice = /^(length|max_tokens)$/i.test(reason) ? " Raise the limit on tokens." : "";
  return unusable(`The model gave no whole answer (${reason.slice(0, 40)}).${advice}`);
}

export function parseEnvelope<T>(schema: z.ZodType<T>, reply: unknown, provider: string): T {
  const parsed = schema.safeParse(reply);
  if (parsed.success) return parsed.data;
  throw unusable(`The reply is not in ${provider}'s format. Check the URL, or name the provider.`);
}

/** `temperature` and `top_p`, when the user set them and the server takes them. */
export function sampling({ temperature, topP }: ClassifierOptions, refused: Refused) {
  return {
    temperature: refused.has("temperature") ? undefined : temperature,
    top_p: refused.has("top_p") ? undefined : topP,
  };
}

export const optionalSampling = { top_p: /top_?p/i, temperature: /temperature/i };
