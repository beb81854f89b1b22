import type { Statement } from "@cc/intent";
import { meaningOf, says } from "@cc/intent/relate";
import { isPinned } from "./policy.js";

/** Characters. A goal takes in the rest of its sentence up to here. */
const LONGEST = 300;

const size = ({ text }: Statement) => {
  const { terms, values } = meaningOf(text);
  return terms.length + values.length;
};

/** The words that state a piece of work: the best statement, with its neighbours in the sentence. */
function workIn(message: string, statements: readonly Statement[], kinds: RegExp): Statement | undefined {
  const free = (it: Statement) => !isPinned(it) && !says(it.text, "accept");
  const tasks = statements.filter((it) => free(it) && kinds.test(it.kind) && !says(it.text, "chore") && size(it) >= 2);
  const rank = (it: Statement) => ["goal", "request"].indexOf(it.kind) >>> 0;
  const [best] = tasks.toSorted((a, b) => rank(a) - rank(b));
  if (!best) return undefined;
  let { start, end } = best;
  const at = statements.indexOf(best);
  const joins = (it: Statement) =>
    it.sentence === best.sentence &&
    free(it) &&
    it.lasting < 0.3 &&
    Math.max(end, it.end) - Math.min(start, it.start) <= LONGEST;
  for (const next of statements.slice(at + 1)) {
    if (!joins(next)) break;
    end = next.end;
  }
  for (const before of statements.slice(0, at).reverse()) {
    if (!joins(before) || says(before.text, "newWork")) break;
    start = before.start;
  }
  return { ...best, start, end, text: message.slice(start, end) };
}

/**
 * The words with which a message sets a goal. Any piece of work is a conversation's first goal. A later one must be
 * announced as new, or be worded as a goal and have nothing to do with the present one.
 */
export function findGoal(message: string, statements: readonly Statement[], present?: string): Statement | undefined {
  if (present === undefined) {
    const longer = statements.reduce((sum, it) => sum + size(it), 0) >= 5;
    return workIn(message, statements, longer ? /goal|request|question|remark/ : /goal|request/);
  }
  const turns = statements.findIndex(({ end }, at) =>
    says(message.slice(statements[at - 1]?.end ?? 0, end + 1).trim(), "newWork"),
  );
  if (turns >= 0) return workIn(message, statements.slice(turns), /goal|request/);
  const stated = statements.some(({ kind, sure }) => kind === "goal" && sure) && workIn(message, statements, /goal/);
  if (!stated || size(stated) < 3) return undefined;
  return meaningOf(stated.text).terms.filter((term) => meaningOf(present).terms.includes(term)).length < 2
    ? stated
    : undefined;
}
