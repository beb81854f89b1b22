import type { Statement } from "../types.js";

/** Characters of a long message that a reviewer sees. */
const HEAD = 3000;
const TAIL = 1500;
/** The most that may lie between two statements of one stretch: a space, a comma, "and also". */
const LONGEST_JOINT = 24;

/** The stretches of a message that are the user's own prose, with the joining words between statements. */
export function proseOf(text: string, statements: readonly Statement[]): string[] {
  const stretches: [number, number][] = [];
  for (const [at, { start, end, sentence }] of statements.entries()) {
    const last = stretches.at(-1);
    const gap = text.slice(last?.[1] ?? 0, start);
    const joined =
      gap.length <= LONGEST_JOINT &&
      (sentence === (statements[at - 1]?.sentence ?? 0) || gap.trim().split("\n").length === 1);
    const stop = end + (/[.!?。！？]/.test(text.charAt(end)) ? 1 : 0);
    if (last && joined) last[1] = stop;
    else stretches.push([!last && joined ? 0 : start, stop]);
  }
  return stretches.map((stretch) => text.slice(...stretch));
}

/** All of a message's prose, or the statements at the start and the end of a long one. */
export function proseToReview(text: string, statements: readonly Statement[]): string[] {
  function fitting(list: readonly Statement[], limit: number): Statement[] {
    let used = 0;
    return list.filter(({ text: { length } }) => {
      if (length > limit) return false;
      used += length + 1;
      return used <= limit;
    });
  }
  const chosen = new Set([...fitting(statements, HEAD), ...fitting(statements.toReversed(), TAIL)]);
  return proseOf(
    text,
    statements.filter((statement) => chosen.has(statement)),
  );
}
