import type { Statement } from "../types.js";

/** With the prompt, this fits the 4,096-token window of a small model when the text is English. */
const HEAD_CHARS = 4000;
const TAIL_CHARS = 2000;
const MAX_QUOTE = 1000;

export interface Span {
  start: number;
  end: number;
}

/** The leading statements that fit in `limit` characters. One that is too long by itself is passed over. */
function fitting(statements: Statement[], limit: number): Statement[] {
  let used = 0;
  return statements.filter(({ text }) => {
    if (text.length > limit) return false;
    used += text.length + 1;
    return used <= limit;
  });
}

/** The statements that the model is shown: all of them, or the start and the end of a long message. */
export function selectProse(statements: Statement[]): Statement[] {
  const chosen = new Set([...fitting(statements, HEAD_CHARS), ...fitting(statements.toReversed(), TAIL_CHARS)]);
  return statements.filter((statement) => chosen.has(statement));
}

/** The unbroken runs of the user's prose, with the joining words and marks that lie between statements. */
export function proseRuns(text: string, statements: Statement[]): Span[] {
  const runs: Span[] = [];
  statements.forEach(({ start, end, sentence }, index) => {
    const run = runs.at(-1);
    const gap = text.slice(run?.end, start);
    const joined =
      gap.length <= 24 && (sentence === statements[index - 1]?.sentence || !/[^\s.,;!?。、，！？]/.test(gap));
    const stop = end + (/^[.!?。！？]/.test(text.slice(end, end + 1)) ? 1 : 0);
    if (run && joined) run.end = stop;
    else runs.push({ start, end: stop });
  });
  return runs;
}

/** Where a quote stands in the prose. Letter case, spacing, apostrophes and the marks around it may differ. */
export function findQuote(text: string, runs: Span[], quote: string): Span | undefined {
  if (quote.length > MAX_QUOTE) return undefined;
  const bare = quote.replace(/^[\s"“「]+/, "").replace(/[\s"”」.,!?。、，！？]{1,8}$/, "");
  if (bare.length < 2) return undefined;
  const source = bare
    .replace(/[.*+?^${}()|[\]\\]/g, "\\$&")
    .replace(/\s+/g, "\\s+")
    .replace(/['’]/g, "['’]");
  const pattern = new RegExp(source, "i");
  for (const { start, end } of runs) {
    const match = pattern.exec(text.slice(start, end));
    if (match) return { start: start + match.index, end: start + match.index + match[0].length };
  }
  return undefined;
}
