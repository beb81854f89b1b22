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

/** Breaks at spaces, or anywhere in text that has none nearby, as in Japanese and Chinese. */
export function wrapLine(line: string, width: number): string[] {
  const lines: string[] = [];
  let rest = line;
  for (let start = head(rest, width); start.length < rest.length; start = head(rest, width)) {
    const space = rest[start.length] === " " ? start.length : start.lastIndexOf(" ");
    const end = space > start.length / 2 ? space : start.length;
    lines.push(rest.slice(0, end));
    rest = rest.slice(end).trimStart();
  }
  return [...lines, rest];
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
