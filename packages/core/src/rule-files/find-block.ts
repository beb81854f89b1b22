import { CcError } from "@cc/base";
import { Lexer, type Token } from "marked";

export const BLOCK_START =
  "<!-- cc:rules:start. Written by `ccx rule export`, so change the rules with `ccx rule`. -->";
export const BLOCK_END = "<!-- cc:rules:end -->";
const MARKER = /^ {0,3}<!--\s*cc:rules:(start|end)\b.*-->\s*$/i;

/** Only the blocks: reading inline markup can take quadratic time, and the words are wanted as they stand. */
export const blocksOf = (markdown: string): Token[] => new Lexer().blockTokens(markdown.replace(/\r\n?/g, "\n"), []);

/** Each with its line break. */
export const linesOf = (text: string) => text.split(/(?<=\n|\r(?!\n))/);

/** The places of the two markers among the lines. Those in a code block are an example. */
export function findBlock(lines: readonly string[], name: string): { start: number; end: number } | undefined {
  if (!lines.some((line) => MARKER.test(line))) return undefined;
  const numbered = lines.map((line, at) => (MARKER.test(line) ? `\n<!--cc ${at}-->\n\n` : line));
  const [start, end, further] = blocksOf(numbered.join("")).flatMap(({ type, raw }) => {
    const at = type === "html" ? /^<!--cc (\d+)-->/.exec(raw)?.[1] : undefined;
    return at === undefined ? [] : Number(at);
  });
  if (start === undefined) return undefined;
  const is = (at: number, kind: string) => MARKER.exec(lines[at] ?? "")?.[1]?.toLowerCase() === kind;
  if (end !== undefined && further === undefined && is(start, "start") && is(end, "end")) return { start, end };
  throw new CcError(
    "INVALID_INPUT",
    `${name}:${(further ?? start) + 1}: CC's block needs one cc:rules:start line, and one cc:rules:end line after it. Mend them, or delete the block.`,
  );
}
