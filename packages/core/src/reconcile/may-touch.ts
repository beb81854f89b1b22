import { findOptions } from "./options.js";
import { fold } from "./values.js";
import { subjectTerm } from "./vocabulary.js";

const PIECE = /[a-z]{3,}|[\u30a1-\u9fff]{2}/g;
const COMMON =
  /^(?:the|and|for|you|your|with|that|this|not|all|any|are|should|must|when|from|have|has|its|but|can|dont)$/;
const AMOUNT = /[$€£¥円元%]/g;

/** A quick test of whether another text names anything that this one does. It errs towards yes. */
export function mayTouch(text: string): (other: string) => boolean {
  const folded = fold(text);
  const pieces = (folded.match(PIECE) ?? []).filter((word) => !COMMON.test(word) && subjectTerm(word) !== undefined);
  const starts = [...new Set([...pieces.map((word) => word.slice(0, 4)), ...(folded.match(AMOUNT) ?? [])])];
  const kinds = new Set(findOptions(folded).map(({ kind }) => kind));
  return (other) => {
    const words = fold(other);
    if (starts.some((start) => words.includes(start))) return true;
    return kinds.size > 0 && findOptions(words).some(({ kind }) => kinds.has(kind));
  };
}
