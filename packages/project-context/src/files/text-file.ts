import { decodeText, encodeText, type Mark, markOf } from "@cc/base";

/** A file's text with `\n` for line breaks, and what it takes to save it the way it was saved. */
export interface TextFile {
  text: string;
  mark: Mark;
  lineBreak: string;
}

export const newTextFile: TextFile = { text: "", mark: null, lineBreak: "\n" };

export function decodeFile(bytes: Uint8Array, name: string): TextFile {
  const text = decodeText(bytes, name);
  const lineBreak = text.includes("\r") ? soleLineBreak(text) : "\n";
  return { text: lineBreak === "\n" ? text : text.replaceAll(lineBreak, "\n"), mark: markOf(bytes), lineBreak };
}

export function encodeFile({ text, mark, lineBreak }: TextFile): Buffer {
  return encodeText(lineBreak === "\n" ? text : text.replaceAll("\n", lineBreak), mark);
}

/** A file that mixes line breaks keeps each as it is. */
function soleLineBreak(text: string): string {
  if (!text.includes("\n")) return "\r";
  return /(?<!\r)\n/.test(text) ? "\n" : "\r\n";
}
