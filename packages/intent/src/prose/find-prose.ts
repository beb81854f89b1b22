import { HIDDEN, hideBlocks } from "./hide-blocks.js";
import { announcesPaste, isPasted, ownLength } from "./pasted-lines.js";
import { headAndTail, type Span, trimSpan } from "./span.js";

/** A paragraph or a list item in the user's own words. */
export interface Passage extends Span {
  listed: boolean;
  /** The line that introduces its list. */
  heading?: string;
}

interface Line extends Span {
  text: string;
  indented: boolean;
  /** Whether a blank line comes before it. */
  apart: boolean;
  pasted: boolean;
}

const MAX_LINES = 20_000;
/** A shorter line was ended by its writer, not by wrapping. */
const WRAP_WIDTH = 55;
const LINE = new RegExp(`${HIDDEN}+|[^\\r\\n${HIDDEN}]+`, "g");
const BULLET =
  /^(?:[-*+•–] +(?:\[[ xX]\] +)?|[・●■◆①-⑳] *|-(?=[^\0-\x7f])|\(?\d{1,2}(?:[.)] +|[.)](?=[^\0-\x7f])|[、．）] *))/;
const HEADING = /^#{1,6} |^\*\*[^*]{1,60}\*\*$|^【.{1,30}】$|[:：]\*{0,2}$/;
/** Under such a heading an item read alone would say the opposite of what was meant. */
const NEGATIVE_HEADING =
  /\b(?:never|not|don['’]?ts?|avoid|forbidden|banned|off.limits|allergic|dislikes?|hate|can['’]?t)\b|禁止|不要|不能|不准|避免|ないこと|ないで|\bNG\b|苦手/i;
/** Marks of a person talking, which output from a program lacks. */
const VOICE = /^(?:and |also |so |but )?(?:i|im|i'm|we|please|pls|fix|why|what|how|can you)\b|[぀-ヿ一-鿿]/i;

function readLines(text: string): Line[] {
  const lines: Line[] = [];
  for (const { 0: raw, index } of headAndTail([...text.matchAll(LINE)], MAX_LINES)) {
    const { start, end } = trimSpan(text, { start: index, end: index + raw.length });
    if (start === end) continue;
    const line = text.slice(start, end);
    const gap = text.slice(lines.at(-1)?.end ?? 0, start);
    const apart = gap.indexOf("\n") !== gap.lastIndexOf("\n");
    const pasted = line.startsWith(HIDDEN) || isPasted(line);
    lines.push({ start, end, text: line, indented: start - index >= 2 || raw.startsWith("\t"), apart, pasted });
  }
  return lines;
}

/** Output and code hold lines that look like prose. They are told by the company they keep. */
function spreadPastes(lines: Line[]): void {
  let announced = false;
  lines.forEach((line, index) => {
    const before = lines[index - 1];
    const after = lines[index + 1];
    if (line.apart || line.text.startsWith(HIDDEN)) announced = false;
    if (!before || line.pasted) return;
    if (!before.pasted && /[:：]$/.test(before.text.slice(-1))) announced = announcesPaste(before.text.slice(0, -1));
    const follows = before.pasted && !line.apart && !before.text.startsWith(HIDDEN);
    const enclosed = follows && after?.pasted && !after.apart && !after.text.startsWith(HIDDEN);
    const marked = follows && (line.indented || /^[+#-]|^(?:Plan|Done|Notes):/.test(line.text));
    line.pasted = announced || marked || (enclosed === true && !VOICE.test(line.text));
  });
}

function continues(before: Line, line: Line): boolean {
  if (line.apart || before.pasted || /[.!?:。！？：]/.test(before.text.slice(-1))) return false;
  return /[,、，]/.test(before.text.slice(-1))
    ? before.text.length > 20
    : before.text.length >= WRAP_WIDTH &&
        /^[a-z]/.test(line.text) &&
        (line.indented ||
          /\b(?:the|an?|to|of|in|on|and|or|for|with|that|is|are|be|not|never|unless|if)$/.test(before.text.slice(-8)));
}

/** Quotation marks around a whole message mark speech, and cite nobody else. They become spaces. */
function unquote(message: string): string {
  const text = message.trimEnd();
  if (!/^["“]/.test(text) || !/["”]/.test(text.slice(-1))) return message;
  const inner = text.slice(1, -1);
  const quote = inner.search(/["“”]/);
  // In `"a" should be "b"` the first mark is closed early.
  return quote < 0 || inner[quote - 1] === " " ? ` ${inner} ` : message;
}

/** The passages that the user wrote, and whether anything else came with them. */
export function findProse(message: string): { passages: Passage[]; pasted: boolean } {
  const lines = readLines(hideBlocks(unquote(message)));
  spreadPastes(lines);
  const passages: Passage[] = [];
  let heading: string | undefined;
  let pasted = false;
  lines.forEach((line, index) => {
    const length = line.pasted ? 0 : ownLength(line.text);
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
    else passages.push({ start: line.start + bullet, end, listed: bullet > 0, ...(heading && { heading }) });
    const titles = line.text.length < 20 && BULLET.test(lines[index + 1]?.text ?? "");
    if (!bullet && line.text.length < 200 && (titles || HEADING.test(line.text))) heading = line.text;
  });
  return { passages, pasted };
}
