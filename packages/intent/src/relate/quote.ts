import { languagesOf, pattern, says } from "./says.js";

/** Models tidy up what they quote, so case, spacing, the kind of apostrophe and the closing mark may differ. */
export function quotePattern(quote: string): RegExp | undefined {
  const bare = quote
    .trim()
    .replace(/^["“「'](.*)["”」']$/s, "$1")
    .replace(/[.!。！]$/, "")
    .trim();
  const source = bare
    .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
    .replace(/\s+/g, "\\s+")
    .replace(/['’]/g, "['’]")
    .replace(/["“”]/g, '["“”]');
  if (source === "") return undefined;
  return new RegExp(`${/^\w/.test(bare) ? "\\b" : ""}${source}${/\w$/.test(bare) ? "\\b" : ""}[.!。！]?`, "i");
}

const SENTENCE_END = /[.!?](?=\s|$)|[。！？\n]/;
const CLAUSE_END = /[,;:、，；]|\s[-–—]+\s|\b(?:but|so|because|then|instead)\b/i;

/** Whether quoting only `start` to `end` of a text leaves out a "not" or a condition that governs those words. */
export function cutsMeaning(text: string, start: number, end: number): boolean {
  const before =
    text
      .slice(Math.max(0, start - 300), start)
      .split(SENTENCE_END)
      .at(-1) ?? "";
  const after = SENTENCE_END.test(text.charAt(end - 1))
    ? ""
    : (text.slice(end, end + 300).split(SENTENCE_END)[0] ?? "");
  const [clausesBefore, clausesAfter] = [before.split(CLAUSE_END), after.split(CLAUSE_END)];
  const [own = "", rest = ""] = [clausesBefore.at(-1), clausesAfter[0]?.split(/\band\b/i)[0]];
  const quote = text.slice(start, end);
  // A second instruction with a "never" of its own does not lean on the first one's.
  const standsAlone = /\band\s*$/i.test(own) && (says(quote, "negation") || /^always\b/i.test(quote));
  const plain = (part: string) =>
    languagesOf(part).reduce((left, { cues }) => left.replace(pattern(cues.falseNegation, "gi"), ""), part);
  // A leading condition has a clause of its own; so has a trailing exception. Japanese negates at the end.
  const leading = clausesBefore.at(-2) ?? "";
  return (
    (!standsAlone && says(plain(own), "negation")) ||
    (!standsAlone && says(own, "condition")) ||
    says(rest, "condition") ||
    (/^[^\sa-z]/i.test(rest) && says(plain(quote.slice(-2) + rest), "negation") && !says(quote, "negation")) ||
    (says(/^\W*\w+/.exec(leading)?.[0] ?? leading, "condition") && own.trim() === "") ||
    clausesAfter.slice(1, 3).some((clause) => says(clause.trim().split(" ").slice(0, 2).join(" "), "exception")) ||
    /^\W*(?:but )?(?:only )?(?:if|when|until)\b/i.test(after)
  );
}
