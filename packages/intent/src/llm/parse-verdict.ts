import { z } from "zod";
import type { Classification, StatementKind } from "../types.js";
import { KINDS } from "./labels.js";
import { unusable } from "./providers/provider.js";

const MAX_REASON = 200;
const MAX_CLAIMS = 100;

const word = z.string().trim().toLowerCase();
const flag = z.boolean().catch(false);
const names = z.union([z.array(z.string()), z.string().transform((text) => text.split(","))]).catch([]);

const claimSchema = z.object({
  quote: z.string(),
  kind: word.pipe(z.enum(Object.keys(KINDS) as StatementKind[])),
  revises: flag,
  permanent: flag,
});

/** Lenient about form, since small models are: only an answer with no known intent is refused. */
const answerSchema = z.object({
  intents: names,
  intent: names,
  reason: z.string().catch(""),
  confidence: word.pipe(z.enum(["high", "medium", "low"])).catch("medium"),
  statements: z.array(z.unknown()).optional().catch(undefined),
});

/** What the model says about a quote that nobody has checked yet. */
export type Claim = z.infer<typeof claimSchema>;

export interface Verdict extends Pick<Classification, "intents" | "confidence" | "reason"> {
  /** `undefined` when the model labelled only the whole message. */
  claims?: Claim[];
}

/** The JSON objects in a text that may also hold prose and code fences. */
function* objectsIn(text: string): Generator<unknown> {
  let start = 0;
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (inString) {
      if (character === "\\") at++;
      else inString = character !== '"';
    } else if (character === '"') inString = depth > 0;
    else if (character === "{" && depth++ === 0) start = at;
    else if (character === "}" && depth > 0 && --depth === 0) {
      try {
        yield JSON.parse(text.slice(start, at + 1));
      } catch {
        // Braces in prose.
      }
    }
  }
}

const labelKey = (name: string) => name.trim().toUpperCase().replace(/[ -]/g, "_");

export function parseVerdict(answer: string, labels: Iterable<string>): Verdict {
  if (!answer.trim()) throw unusable("The model's answer is empty.");
  const known = new Map([...labels].map((label) => [labelKey(label), label]));
  const afterThinking = answer.startsWith("{") ? answer : (answer.split("</think>").at(-1) ?? "");
  for (const candidate of objectsIn(afterThinking)) {
    const { intents, intent, reason, confidence, statements } = answerSchema.parse(candidate);
    const found = [...new Set([...intents, ...intent].flatMap((name) => known.get(labelKey(name)) ?? []))];
    if (found.length === 0) continue;
    return {
      intents: found.filter((label) => label !== "UNCLEAR" || found.length === 1).slice(0, 2),
      confidence,
      reason: reason.trim().slice(0, MAX_REASON) || "The model gave no reason.",
      claims: statements?.slice(0, MAX_CLAIMS).flatMap((item) => claimSchema.safeParse(item).data ?? []),
    };
  }
  throw unusable("The model's answer holds no JSON object with a known intent.");
}
