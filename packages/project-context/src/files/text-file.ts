import { decodeText, detectEncoding, type TextEncoding } from "@cc/base";

/** A file's text with `\n` for line breaks, and what it takes to save it the way it was saved. */
export interface TextFile {
  text: string;
  encoding: TextEncoding;
  marked: boolean;
  lineBreak: string;
}

export const newTextFile: TextFile = { text: "", encoding: "utf-8", marked: false, lineBreak: "\n" };

export function decodeFile(bytes: Uint8Array, name: string): TextFile {
  const text = decodeText(bytes, name);
  const encoding = detectEncoding(bytes);
  const marked = encoding === "utf-8" ? bytes[0] === 0xef && bytes[1] === 0xbb : bytes[0] !== 0 && bytes[1] !== 0;
  const lineBreak = text.includes("\r") ? soleLineBreak(text) : "\n";
  return { text: lineBreak === "\n" ? text : text.replaceAll(lineBreak, "\n"), encoding, marked, lineBreak };
}

export function encodeFile({ text, encoding, marked, lineBreak }: TextFile): Buffer {
  const whole = (marked ? "\ufeff" : "") + (lineBreak === "\n" ? text : text.replaceAll("\n", lineBreak));
  const bytes = Buffer.from(whole, encoding === "utf-8" ? "utf8" : "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}

/** A file that mixes line breaks keeps each as it is. */
function soleLineBreak(text: string): string {
  if (!text.includes("\n")) return "\r";
  return /(?<!\r)\n/.test(text) ? "\n" : "\r\n";
}
