import { CcError } from "@cc/base";
import { z } from "zod";
import { cutsMeaning, quotePattern } from "../relate/quote.js";
import type { Classification } from "../types.js";
import { intentLabels, type ReviewInput } from "./request.js";

const LONGEST_ANSWER = 2 ** 20;
const LONGEST_QUOTE = 1000;
const LONGEST_REASON = 200;
const MOST_EDITS = 200;

/** The user's own words, as they wrote them, and the place of their turn in the request. */
export interface Quoted {
  turn: number;
  quote: string;
}

/** `rule` and `other` are places in the request's list. */
export type Edit =
  | (Quoted & { do: "rule" | "always"; other?: number })
  | (Quoted & { do: "maybe" | "hold" | "outdated" | "goal" | "done" })
  | (Quoted & { do: "end"; rule: number })
  | { do: "unpin" | "restore"; rule: number }
  | { do: "conflict"; rule: number; other: number };

export interface Answer {
  edits: Edit[];
  /** It gave a list of edits and most held up, so what it passed over can be taken as passing. */
  whole: boolean;
  labels?: Pick<Classification, "intents" | "confidence" | "reason">;
}

const word = z.string().trim().toLowerCase();
const names = z.union([z.array(z.string()), z.string().transform((text) => text.split(","))]).catch([]);
const place = z.coerce
  .string()
  .transform((text) => Number(/^[a-z]?(\d+)$/i.exec(text.trim())?.[1] ?? 0) - 1)
  .catch(-1);

// Lenient about form, since small models are.
const editSchema = z.object({ do: word, in: place, quote: z.string().catch(""), rule: place, replaces: place });
const answerSchema = z.object({
  edits: z.array(z.unknown()).optional().catch(undefined),
  intents: names,
  intent: names,
  reason: z.string().catch(""),
  confidence: word.pipe(z.enum(["high", "medium", "low"])).catch("medium"),
});

const unusable = (message: string) => new CcError("LLM_REPLY_UNUSABLE", message);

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

/** Looks in the turn that was named first, and then in the others, since models miscount. */
function findQuote({ turns }: ReviewInput, named: number, quote: string): Quoted | undefined {
  const pattern = quote.length <= LONGEST_QUOTE ? quotePattern(quote) : undefined;
  for (const turn of new Set([named, ...turns.keys()])) {
    for (const prose of turns[turn]?.prose ?? []) {
      const { 0: found, index = 0 } = pattern?.exec(prose) ?? {};
      if (found) return cutsMeaning(prose, index, index + found.length) ? undefined : { turn, quote: found };
    }
  }
  return undefined;
}

function readEdit(given: unknown, input: ReviewInput): Edit | undefined {
  const { data } = editSchema.safeParse(given);
  if (!data) return undefined;
  const [rule, other] = [data.rule, data.replaces].map((at) => (input.listed[at] ? at : undefined));
  if (data.do === "unpin" || data.do === "restore") return rule === undefined ? undefined : { do: data.do, rule };
  if (data.do === "conflict") {
    return rule === undefined || other === undefined || rule === other ? undefined : { do: data.do, rule, other };
  }
  const quoted = findQuote(input, data.in, data.quote);
  if (!quoted) return undefined;
  if (data.do === "rule" || data.do === "always") return { do: data.do, ...quoted, other };
  if (data.do === "end") return rule === undefined ? undefined : { do: data.do, ...quoted, rule };
  const action = (["maybe", "hold", "outdated", "goal", "done"] as const).find((it) => it === data.do);
  return action && { do: action, ...quoted };
}

const labelKey = (name: string) => name.trim().toUpperCase().replace(/[ -]/g, "_");

/** The edits that hold up against the request. Throws when the answer is of no use at all. */
export function readAnswer(answer: unknown, input: ReviewInput): Answer {
  if (typeof answer !== "string" || !answer.trim()) throw unusable("The model's answer is empty.");
  if (answer.length > LONGEST_ANSWER) throw unusable("The model's answer is over 1 MiB.");
  const known = new Map(input.intents && [...intentLabels(input.intents).keys()].map((it) => [labelKey(it), it]));
  const afterThinking = answer.startsWith("{") ? answer : (answer.split("</think>").at(-1) ?? "");
  for (const candidate of objectsIn(afterThinking)) {
    const { edits: given, intents, intent, reason, confidence } = answerSchema.parse(candidate);
    const found = [...new Set([...intents, ...intent].flatMap((name) => known.get(labelKey(name)) ?? []))];
    if (!given && found.length === 0) continue;
    const edits = (given ?? []).slice(0, MOST_EDITS).flatMap((edit) => readEdit(edit, input) ?? []);
    const labels = {
      intents: found.filter((label) => label !== "UNCLEAR" || found.length === 1).slice(0, 2),
      confidence,
      reason: reason.trim().slice(0, LONGEST_REASON) || "The model gave no reason.",
    };
    return {
      edits,
      whole: given !== undefined && edits.length * 2 >= given.length,
      ...(found.length > 0 && { labels }),
    };
  }
  throw unusable(`The model's answer holds no JSON object with edits${input.intents ? " or a known intent" : ""}.`);
}
