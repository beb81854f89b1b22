// string-width and wrap-ansi do this job more fully, but take longer to load than most commands take to run.
import { eastAsianWidth } from "get-east-asian-width";

function columnsOf(character: string): number {
  const codePoint = character.codePointAt(0) ?? 0;
  if (codePoint < 0x300) return 1;
  return /[\p{Mn}\p{Me}\p{Cf}]/u.test(character) ? 0 : eastAsianWidth(codePoint);
}

/** The columns that a line takes on a terminal. */
export function widthOf(line: string): number {
  let width = 0;
  for (const character of line) width += columnsOf(character);
  return width;
}

/** The longest start of `line` that fits, and at least one character. */
function head(line: string, width: number): string {
  let length = 0;
  let used = 0;
  for (const character of line) {
    used += columnsOf(character);
    if (used > width && length > 0) break;
    length += character.length;
  }
  return line.slice(0, length);
}

export function truncate(line: string, width: number): string {
  return head(line, width) === line ? line : `${head(line, width - 1).trimEnd()}…`;
}

const isWide = (character = " ") => columnsOf(character) === 2;

/** A line may end at a space, or beside a Japanese or Chinese character, but not before a closing mark. */
function mayBreak(line: string, at: number): boolean {
  const [before, after = ""] = [line[at - 1], line[at]];
  return after === " " || ((isWide(before) || isWide(after)) && !/[\p{Pe}\p{Po}\p{M}]/u.test(after));
}

/** A word that would leave half of a line empty is broken where the line ends. */
export function wrapLine(line: string, width: number): string[] {
  const lines: string[] = [];
  let rest = line;
  for (let { length } = head(rest, width); length < rest.length; { length } = head(rest, width)) {
    let end = length;
    while (end > length / 2 && !mayBreak(rest, end)) end--;
    if (end <= length / 2) end = length;
    lines.push(rest.slice(0, end).trimEnd());
    rest = rest.slice(end).trimStart();
  }
  return [...lines, rest];
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
