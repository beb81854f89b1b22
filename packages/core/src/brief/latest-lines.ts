import type { Entry } from "@cc/context-store";
import type { Material } from "./gather.js";
import { excerpt, type Line, oneLine, quoted } from "./lines.js";

const TOKENS = 80;
/** The most that may lie between two statements that are quoted as one: a space, a comma, "and also". */
const LONGEST_JOINT = 16;

const isShown = ({ status, details }: Entry) => status === "active" && details.statement !== "spent";

/** The user's own words in a turn, with an ellipsis for what was pasted or no longer holds. */
function ownWords(text: string, entries: readonly Entry[]): string {
  const spans = entries.map((entry) => ({ entry, start: text.indexOf(entry.text) })).filter(({ start }) => start >= 0);
  let words = "";
  let end = 0;
  let unbroken = false;
  for (const { entry, start } of spans.sort((a, b) => a.start - b.start)) {
    const stop = start + entry.text.length;
    if (stop <= end) continue;
    if (isShown(entry)) {
      const joined = unbroken && start - end <= LONGEST_JOINT;
      words += joined ? text.slice(end, stop) : `${words && " … "}${entry.text}`;
    }
    unbroken = isShown(entry);
    end = stop;
  }
  return words;
}

/** The user's latest request and the agent's answer to it. A message that only sets rules is no request. */
export function latestLines(
  { latest, done }: Pick<Material, "latest" | "done">,
  countTokens: (text: string) => number,
  tokens = TOKENS,
): Line[] {
  if (!latest?.entries.some((entry) => isShown(entry) && entry.kind !== "rule")) return [];
  const { turn, entries, answer } = latest;
  const asked = excerpt(ownWords(turn.text, entries), tokens, 0.6, countTokens);
  if (!asked) return [];
  const request: Line = {
    kind: "request",
    id: String(turn.turn),
    text: asked,
    order: 0,
    printed: `Latest request: ${quoted(asked)}`,
  };
  // With no answer to show, work that was recorded as done since would leave the request looking open.
  if (!answer) return done.some(({ key }) => entries.every((it) => it.key < key)) ? [] : [request];
  // An answer says at its start what was done, and at its end what is left.
  const prose =
    answer.text
      .split("```")
      .filter((_, at) => at % 2 === 0)
      .join(" ")
      .trim() || answer.text;
  const text = oneLine(excerpt(prose, tokens, 0.4, countTokens));
  const printed = `Last answer (agent): ${text}`;
  return [
    { kind: "answer", id: String(answer.turn), text, order: 0, printed },
    { ...request, order: 1 },
  ];
}
