import type { Line } from "../prose/read-lines.js";
import { hasCue } from "./cues.js";
import { bucket } from "./features.js";
import { isClass, readWords } from "./read-words.js";

/** A line shows what it is at its two ends. */
const HEAD = 120;
const TAIL = 40;

/** The text with each run of capitals, small letters, digits or Chinese and Japanese signs as one character. */
function shapeOf(text: string): string {
  return text
    .replace(/[a-zß-ɏͰ-᷿가-힣]+/g, "a")
    .replace(/[A-Z]+/g, "A")
    .replace(/\d+/g, "0")
    .replace(/[぀-鿿]+/g, "字")
    .replace(/[←-⯿\ud800-\udfff]+/g, "→")
    .replace(/a(?: a)+/g, "w")
    .replace(/(.)\1{2,}/gs, "$1$1");
}

function describe({ text: whole, indented, apart }: Line) {
  const text = whole.length > HEAD + TAIL ? `${whole.slice(0, HEAD)} ${whole.slice(-TAIL)}` : whole;
  const shape = shapeOf(text);
  const signs = text.replace(/`[^`]*`|https?:\S+/g, "").match(/[!-&(-+/-@[-`{-~]/g)?.length ?? 0;
  const outline = [
    `starts ${shape.slice(0, 1)}`,
    `starts ${shape.slice(0, 3)}`,
    `ends ${shape.slice(-1)}`,
    `ends ${shape.slice(-2)}`,
    `length ${bucket(whole.length)}`,
    `signs ${Math.round(Math.sqrt(signs / text.length) * 8)}`,
    `layout ${indented} ${apart}`,
  ];
  return { text, shape, outline, ...readWords(text) };
}

/** What decides whether each line is pasted: its letters, words and shape, and the lines around it. */
export function lineFeatures(lines: Line[]): string[][] {
  const described = lines.map(describe);
  let source = "none";
  return described.map(({ text, shape, outline, words, tags }, index) => {
    const [before, after] = [described[index - 1], described[index + 1]];
    if (before && hasCue("announces", before.text)) source = "announced";
    if (lines[index - 1]?.marked) source = "none";
    if (hasCue("opensMail", text)) source = "mail";
    const place = `place ${Math.min(index, 2)} ${Math.min(lines.length - 1 - index, 2)}`;
    const features = [...outline, place, `lines ${bucket(lines.length)}`, `${place} ${outline[0]} ${outline[2]}`];
    // One feature among a hundred would be outvoted, and a mail's sentences read just like the user's.
    if (source !== "none") features.push(...[...outline, place, 1, 2, 3, 4, 5, 6].map((mark) => `${source} ${mark}`));
    const [head, marks] = [`^${text.slice(0, 24)}`, `^${shape}$`];
    for (let at = 0; at + 3 <= head.length; at++) features.push(`c ${head.slice(at, at + 3)}`);
    for (let at = 0; at + 3 <= marks.length; at++) features.push(`s ${marks.slice(at, at + 3)}`);
    features.push(`first ${words[0]}`, `opens ${tags[0]} ${tags[1]}`, `last ${words.at(-1)}`);
    features.push(...words.map((word) => `w ${word}`), ...tags.filter(isClass));
    if (after) features.push(...after.outline.map((mark) => `after ${mark}`));
    if (!before) return features;
    features.push(...before.outline.map((mark) => `before ${mark}`));
    features.push(...before.words.slice(-3).map((word) => `before ${word}`));
    features.push(`alike ${before.outline[1] === outline[1]} ${before.outline[2] === outline[2]} ${outline[6]}`);
    return features;
  });
}
