import type { WeightTable } from "../model/weight-table.js";
import { findPastes, ownLength } from "./find-pastes.js";
import { type Line, readLines } from "./read-lines.js";
import type { Span } from "./span.js";

/** A paragraph or a list item in the user's own words. */
export interface Passage extends Span {
  listed: boolean;
  /** How likely the user wrote it. */
  own: number;
  /** The line that introduces its list. */
  heading?: string;
}

/** A lost line of the user's costs more than a pasted one that is kept, and can set nothing. */
const OWN_ABOVE = 0.4;
/** A shorter line was ended by its writer, not by wrapping. */
const WRAP_WIDTH = 55;
const BULLET =
  /^(?:[-*+•–] +(?:\[[ xX]\] +)?|[・●■◆①-⑳] *|-(?=[^\0-\x7f])|\(?\d{1,2}(?:[.)] +|[.)](?=[^\0-\x7f])|[、．）] *))/;
const HEADING = /^#{1,6} |^\*\*[^*]{1,60}\*\*$|^【.{1,30}】$|[:：]\*{0,2}$/;
/** Under such a heading an item read alone would say the opposite of what was meant. */
const NEGATIVE_HEADING =
  /\b(?:never|not|don['’]?ts?|avoid|forbidden|banned|off.limits|allergic|dislikes?|hate|can['’]?t)\b|禁止|不要|不能|不准|避免|ないこと|ないで|\bNG\b|苦手/i;

function continues(before: Line, line: Line): boolean {
  if (line.apart || /[.!?:。！？：]/.test(before.text.slice(-1))) return false;
  return /[,、，]/.test(before.text.slice(-1))
    ? before.text.length > 20
    : before.text.length >= WRAP_WIDTH &&
        /^[a-z]/.test(line.text) &&
        (line.indented ||
          /\b(?:the|an?|to|of|in|on|and|or|for|with|that|is|are|be|not|never|unless|if)$/.test(before.text.slice(-8)));
}

/** The passages that the user wrote, and whether anything else came with them. */
export function findProse(message: string, table: WeightTable): { passages: Passage[]; pasted: boolean } {
  const lines = readLines(message);
  const pastes = findPastes(lines, table);
  const passages: Passage[] = [];
  let heading: string | undefined;
  let pasted = false;
  lines.forEach((line, index) => {
    const own = 1 - (pastes[index] ?? 0);
    const length = own > OWN_ABOVE ? ownLength(line.text) : 0;
    pasted ||= length < line.text.length;
    if (length === 0) return;
    const before = lines[index - 1];
    const last = passages.at(-1);
    const end = line.start + length;
    const bullet = BULLET.exec(line.text)?.[0].length ?? 0;
    const adjoins = before !== undefined && last?.end === before.end;
    if (!bullet && line.apart && before?.text !== heading) heading = undefined;
    const negated = bullet > 0 && heading !== undefined && heading.length < 40 && NEGATIVE_HEADING.test(heading);
    if (adjoins && (bullet ? negated : continues(before, line))) last.end = end;
    else passages.push({ start: line.start + bullet, end, own, listed: bullet > 0, ...(heading && { heading }) });
    const titles = line.text.length < 20 && BULLET.test(lines[index + 1]?.text ?? "");
    if (!bullet && line.text.length < 200 && (titles || HEADING.test(line.text))) heading = line.text;
  });
  return { passages, pasted };
}
