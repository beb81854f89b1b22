import { findOptions, findTastes } from "./options.js";

/** Something in a statement that a later one may change. */
export interface Value {
  /** Only values of one kind compete. */
  kind: string;
  /** Equal for two spellings of one value. */
  key: string;
  start: number;
  end: number;
  /** What a number counts, or the word that leads up to a name. */
  unit?: string;
  /** Several of its kind can hold at once, so another one alone changes nothing. */
  open?: boolean;
}

const SMALL = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const SPELLED = `(?:${SMALL.join("|")}|fifteen|twenty|thirty|forty|fifty|sixty|ninety|hundred)`;
const HAN = "[一二两三四五六七八九十百千]{1,6}";
const DIGITS = "\\d(?:\\d|[,.](?=\\d)){0,20}";
const NUMBER = `(?:${DIGITS}|\\b${SPELLED}\\b|${HAN})`;
const SCALE = "(?: ?(?:k|m|million|thousand|grand)\\b| ?[万千億亿])?";
const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|march|mar|apr(?:il)?|may|june?|july?|aug(?:ust)?|sept?(?:ember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";
const DAY_PART = "(?:morning|afternoon|evening|night)";
const CLOCK = `(?:(?:half|quarter) (?:past|to) )?(?:\\d{1,2}(?::\\d\\d)?|${SPELLED})`;

/** In order of precedence: what one pattern takes, the later ones do not see. */
const PATTERNS: [kind: string, source: string][] = [
  [
    "literal",
    "(?<![a-z0-9])(?:'[^'\\s][^']{0,60}'|\"[^\"]{1,60}\"|`[^`]{1,60}`)(?![a-z0-9])|「[^」]{1,60}」|(?<!\\S)(?:_[a-z0-9]{1,12}|[a-z0-9]{1,12}_)(?![\\w/])",
  ],
  [
    "literal",
    "https?://\\S{1,200}|(?<![\\w./@-])(?:[~.]?/)?(?=[\\w.@-]{0,60}[a-z])[\\w.@-]{1,60}(?:/[\\w.*-]{0,60}|\\.[a-z]{2,5}\\b(?<!\\.js)){1,12}",
  ],
  [
    "money",
    `[$€£¥] ?${DIGITS}${SCALE}|${NUMBER}${SCALE} ?(?:(?:dollars?|bucks|usd|euros?|eur|pounds|yen|yuan)\\b|円|ドル|[美日欧]?元|块钱?)|${NUMBER} ?万(?![行件条人字次個个])`,
  ],
  [
    "time",
    `\\b${CLOCK}(?: o['"]?clock)?(?: ?[ap]\\.?m\\b| in the ${DAY_PART}| at night)|\\b\\d{1,2}:\\d\\d\\b|\\b${CLOCK} o['"]?clock|\\b(?:half|quarter) (?:past|to) ${NUMBER}|\\b(?:noon|midnight)\\b|(?:午[前後]|[上下]午|[早晚]上)?(?:\\d{1,2}|${HAN}(?!点(?![半钟\\d])))(?:時(?!間)|点)(?:半|\\d{1,2}分?)?`,
  ],
  [
    "date",
    `\\b\\d{4}-\\d\\d-\\d\\d|\\b\\d{1,2}/\\d{1,2}(?:/\\d{2,4})?|\\b${MONTH}\\.? (?:the )?\\d{1,2}(?:st|nd|rd|th)?\\b|\\b\\d{1,2}(?:st|nd|rd|th)?(?: of)? ${MONTH}\\b|\\b\\d{1,2}(?:st|nd|rd|th)\\b(?: of (?:this|next) month)?|\\b(?:(?:next|this) )?(?:mon|tues|wednes|thurs|fri|satur|sun)days?(?: (?:next|this) week)?|\\b(?:day after )?tomorrow|\\b(?:for|on|to|later) today\\b|\\bnext (?:week|month)|(?<=\\b(?:in|of|by|to|until) )${MONTH}\\b|\\bq[1-4]\\b|${NUMBER}月(?:${NUMBER}[日号]|末|底)?|\\d{1,2}号|[月火水木金土日]曜日?|(?:下|这|本)?(?:周|星期)[一二三四五六日天]|明後?日|来[週月]|明天|后天`,
  ],
  [
    "duration",
    `${NUMBER}[ -]?(?:(?:ms|s|secs?|seconds?|mins?|minutes?|h|hrs?|hours?|days?|nights?|weeks?|months?|years?)\\b|秒|分[間钟]?|時間|个?小时|日間?|泊|天|晚|週間|个?(?:周|星期)|[ヶかカヵケ个個]月|年)|半年`,
  ],
  ["size", `${DIGITS} ?[kmgt]i?b\\b`],
  ["percent", `${DIGITS} ?(?:%|percent)`],
  [
    "number",
    `(?<![a-z_\\d])v?${DIGITS}${SCALE}|\\b(?!one\\b(?! (?:person|people|ticket|seat|room)))${SPELLED}\\b|${HAN}(?=[人名行件条字位])`,
  ],
];
let compiled: [string, RegExp][] | undefined;

const UNIT = /^[ -]?([a-z]{2,}|[人名行件条字位個个次回列桁]|文字)/;
const LABEL = /\b(port|version|room|ticket|issue|line|step|chapter|floor) (?:is |to )?#?$/;
const PLACED = /\b(?:in|into|to|under|at|on|as) $/;
const SAME_UNITS: Record<string, string> = {
  char: "character",
  col: "character",
  column: "character",
  文字: "字",
  名: "人",
  位: "人",
  person: "people",
  guest: "people",
  adult: "people",
};
const NO_UNIT =
  /^(?:and|or|for|in|on|at|to|of|per|now|instead|please|from|is|are|as|but|then|so|max|total|by|with|when|if|only|not|going|because|thanks|the)$/;
const DISTRICT = /[\u4e00-\u9fff\u30a1-\u30fc\d]{1,6}?(?<![地社小市])(区|市|県|省|駅)/g;
const IDENTIFIER =
  /\b(?:[a-z]{1,30}(?:[A-Z][a-z]{1,30}){1,6}|[A-Za-z]{1,30}(?:[_-][A-Za-z]{1,30}){1,6}|[A-Z]{1,4}\d{1,6})\b/g;
const NAME = /(?<=[a-z,] )(?:[A-Z][a-zé'&]+)(?: (?:of |the |de |& )?[A-Z][A-Za-z'&]+){0,5}(?:, [A-Z][A-Za-z]\b)?/g;

/** Lower case and plain punctuation, with every character still in its place. */
export function fold(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase())
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"');
}

export const blank = (text: string, start: number, end: number): string =>
  text.slice(0, start) + "\u00b7".repeat(end - start) + text.slice(end);

function keyOf(words: string): string {
  return words
    .replace(/[a-z]+/g, (word) => (SMALL.includes(word) ? String(SMALL.indexOf(word)) : word.replace(/(?<=..)s$/, "")))
    .replace(/[ ,$-]/g, "")
    .replace(/(\d)k$/, "$1000");
}

function describe(
  kind: string,
  words: string,
  before: string,
  following: string,
): Pick<Value, "kind" | "key" | "unit" | "open"> {
  if (kind === "literal") {
    const key = words.replace(/^['"`「]|['"`」]$/g, "");
    const affix = /^[a-z0-9]+[_-]$/.test(key) ? "prefix" : /^[_-][a-z0-9]+$/.test(key) ? "suffix" : undefined;
    return affix ? { kind: affix, key } : { kind, key, open: true, ...(PLACED.test(before) && { unit: "place" }) };
  }
  if (kind === "date" || kind === "time") {
    const ends = /\b(?:till?|until|through) (?:the )?$/.test(before) || /^(?:まで|为止)/.test(following);
    return { kind, key: keyOf(words), ...(ends && { unit: "until" }) };
  }
  // "Port 80" counts nothing, but its label tells it from other numbers just as well.
  const word = kind === "number" ? (LABEL.exec(before)?.[1] ?? UNIT.exec(following)?.[1]) : undefined;
  if (kind === "number" && words.startsWith("v")) return { kind: "version", key: words };
  const unit = word && !NO_UNIT.test(word) ? word.replace(/s$/, "") : undefined;
  return { kind, key: keyOf(words), unit: unit && (Object.hasOwn(SAME_UNITS, unit) ? SAME_UNITS[unit] : unit) };
}

/** A statement's values, in order. `folded` is `fold(text)`. */
export function findValues(text: string, folded: string): Value[] {
  const values: Value[] = [];
  let rest = folded;
  function take(value: Value): void {
    values.push(value);
    rest = blank(rest, value.start, value.end);
  }
  for (const option of findOptions(folded)) {
    // A word inside a path or an amount is part of that.
    const inPath = /[/\\]/.test(folded.charAt(option.start - 1) + folded.charAt(option.end));
    const inAmount =
      option.kind === "currency" && /(?:\d[km]?|hundred|thousand|million) ?$/.test(folded.slice(0, option.start));
    if (!inPath && !inAmount) take(option);
  }
  for (const taste of findTastes(rest)) take({ ...taste, open: true });
  compiled ??= PATTERNS.map(([kind, source]) => [kind, new RegExp(source, "g")]);
  for (const [kind, pattern] of compiled) {
    for (const { 0: words, index: start } of [...rest.matchAll(pattern)]) {
      const end = start + words.length;
      if (!words.includes("\u00b7"))
        take({
          ...describe(kind, words, folded.slice(Math.max(0, start - 14), start), folded.slice(end, end + 20)),
          start,
          end,
        });
    }
  }
  for (const { 0: words, 1: level, index: start } of rest.matchAll(DISTRICT)) {
    values.push({ kind: level ?? "", key: words, start, end: start + words.length, open: true });
  }
  for (const { 0: words, index: start } of text.matchAll(IDENTIFIER)) {
    const end = start + words.length;
    if (!rest.slice(start, end).includes("\u00b7"))
      take({ kind: "literal", key: words.toLowerCase(), start, end, open: true });
  }
  for (const { 0: words, index: start } of text.matchAll(NAME)) {
    const end = start + words.length;
    if (words.startsWith("I'") || rest.slice(start, end).includes("\u00b7")) continue;
    const unit = /(\w+) $/.exec(folded.slice(Math.max(0, start - 12), start))?.[1];
    values.push({ kind: "name", key: words.toLowerCase(), start, end, unit, open: true });
  }
  return values.sort((a, b) => a.start - b.start);
}
