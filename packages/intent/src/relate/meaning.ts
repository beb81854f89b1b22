import { groupBy } from "@cc/base";
import { tokenize } from "@cc/tfidf";
import { stem } from "@cc/tfidf/internal";
import type { Wording } from "../languages/wording.js";
import { LANGUAGES, LONGEST, languagesOf, pattern, says } from "./says.js";

/** Something of which one holds at a time, so that another of its kind changes it. */
export interface Value {
  /** Such as `time`, `path`, `count:line` or `option:indent`. `number` has no unit. */
  kind: string;
  key: string;
}

/** What a statement is about, and what it says of that. */
export interface Meaning {
  /** Its content words as stems, in order, without those that it turns down. */
  terms: string[];
  values: Value[];
  /** The terms and values that it turns down, as after "instead of". */
  rejected: Set<string>;
  /** The terms that say where it applies. */
  scope: Set<string>;
  /** The terms that name a tool or a person. Each may be the subject or a value. */
  names: Set<string>;
  verb: string | undefined;
  /** For a term, the one that narrows it: "refresh" for "tokens". */
  modifiers: Map<string, string>;
  /** The terms and kinds of value of each instruction, where it joins several. */
  parts: string[][];
  signs: string;
  negative: boolean;
  bound: "atLeast" | "atMost" | undefined;
}

const LITERAL = /(?<!\w)(?:'[^'\s][^']{0,40}'|"[^"]{1,40}"|`[^`]{1,60}`)(?!\w)|「[^」]{1,40}」|“[^”]{1,40}”/g;
const PATH = /https?:\/\/\S{1,200}|(?<![\w./@-])[\w.@~-]{0,60}(?:\/[\w.*@-]{0,60}){1,12}/g;
const NUMBER =
  "(?<![\\w.])([$€£¥] ?|[-+](?=\\d)|v(?=\\d))?(\\d(?:\\d|[,.:](?=\\d)){0,20})((?:k|m)\\b|[万千億亿])?[ -]?";
const SYMBOLS = /[<>]=?|[≤≥]|[!=]=|\+\+|--(?!\w)/g;

const listOf = (words: string) => words.trim().split(/\s+/).map(stem);
let vocabulary: Map<string, string> | undefined;
/** For a word, all the stems that count as it. */
let synonymsOf: Map<string | undefined, string[]> | undefined;

/** Each listed word's stem leads to the word that it counts as, or to "" for filler. */
function readVocabulary(): Map<string, string> {
  const found = new Map<string, string>();
  for (const { filler, synonyms } of LANGUAGES) {
    for (const word of listOf(filler)) found.set(word, "");
    for (const words of synonyms.split("\n").map(listOf)) for (const word of words) found.set(word, words[0] ?? word);
  }
  return found;
}

function termsOf(text: string): string[] {
  vocabulary ??= readVocabulary();
  return tokenize(text)
    .map((word) => vocabulary?.get(stem(word)) ?? stem(word))
    .filter(Boolean);
}

const optionsOf = ({ options }: Wording) =>
  Object.entries(options).flatMap(([name, list]) =>
    list.split("|").map((spellings, at) => ({
      value: { kind: `option:${name}`, key: `${name}:${at}` },
      source: /^[a-z]/.test(list) ? `\\b(?:${spellings.replaceAll(",", "|")})\\b` : spellings.replaceAll(",", "|"),
    })),
  );

const AMOUNTS = ["time", "size", "money", "percent"] as const;
const UNITS = AMOUNTS.map((kind) => `(${LANGUAGES.map(({ units }) => units[kind].replace(/^\\b/, "")).join("|")})`);
const AMOUNT = `${NUMBER}(?:${UNITS.join("|")}|([a-z]{3,20}\\b|[行件字個个条次回]))?`;
const NAMED_VALUES = LANGUAGES.map((language) => {
  const options = optionsOf(language);
  const anyOption = options.map(({ source }) => `(${source})`).join("|");
  return { language, options, anyOption, spelled: language.numbers.map((word) => `\\b(${word})\\b`).join("|") };
});
const OPTIONS = NAMED_VALUES.flatMap(({ options }) => options);

/** Takes the values out of a text. What is left names the subject. */
function takeValues(text: string, languages: readonly Wording[]): { rest: string; values: Value[] } {
  const values: Value[] = [];
  let rest = text;
  if (rest === "") return { rest, values };
  const take = (found: RegExp, read: (match: string, ...groups: string[]) => Value) => {
    rest = rest.replace(found, (match, ...groups) => {
      values.push(read(match, ...groups));
      return ", ";
    });
  };
  take(LITERAL, (match) => ({ kind: "literal", key: match.slice(1, -1).toLowerCase() }));
  take(PATH, (match) => ({ kind: "path", key: match.toLowerCase().replace(/^\.\/|[/*.]+$/g, "") }));
  for (const { language, options, anyOption, spelled } of NAMED_VALUES) {
    if (!languages.includes(language)) continue;
    take(pattern(language.date, "gi"), (match) => ({ kind: "date", key: match.toLowerCase() }));
    take(
      pattern(anyOption, "gi"),
      (_, ...groups) => options[groups.findIndex(Boolean)]?.value ?? { kind: "", key: "" },
    );
    if (spelled) rest = rest.replace(pattern(spelled, "gi"), (_, ...groups) => String(groups.findIndex(Boolean) + 1));
  }
  if (!/\d/.test(rest)) return { rest, values };
  take(pattern(AMOUNT, "gi"), (_, sign = "", digits = "", scale = "", ...after) => {
    const at = after.slice(0, AMOUNTS.length).findIndex(Boolean);
    const [counted] = termsOf(after[AMOUNTS.length] ?? "");
    const kind = /[$€£¥]/.test(sign) ? "money" : (AMOUNTS[at] ?? (counted ? `count:${counted}` : "number"));
    const unit = kind === "time" || kind === "size" ? after[at]?.slice(0, 2) : "";
    return { kind, key: `${sign === "-" ? sign : ""}${digits.replaceAll(",", "")}${scale}${unit}`.toLowerCase() };
  });
  return { rest, values };
}

function read(given: string): Meaning {
  const whole = given.slice(0, LONGEST).normalize("NFKC");
  const languages = languagesOf(whole);
  const any = (field: "phraseEnd" | "conjunction" | "signs") => languages.map((it) => it[field]).join("|") || "$^";
  const groups = (text: string, field: "rejected" | "scope" | "choice" | "verb") =>
    languages.flatMap((it) => Array.from(text.matchAll(pattern(it[field], "gi")), ([, group = ""]) => group));

  const turnedDown = takeValues(groups(whole, "rejected").join(", "), languages);
  const text = languages.reduce((left, { rejected }) => left.replace(pattern(rejected, "gi"), ", "), whole);
  const { rest, values } = takeValues(text, languages);
  const phrases = rest.split(pattern(`[,;:.、，。；]\\s|[、，。；]|${any("phraseEnd")}`)).map(termsOf);
  const terms = [...new Set(termsOf(rest))];
  const capitals = rest.match(/(?<=[a-z,] )[A-Z][\w.+#-]+/g) ?? [];
  const [verb] = groups(rest, "verb").flatMap(termsOf);
  const parts = text
    .split(pattern(any("conjunction")))
    .map((part) => (part === text ? { rest, values } : takeValues(part, languages)));
  const plain = languages.reduce((left, { cues }) => left.replace(pattern(cues.falseNegation, "gi"), ""), text);
  return {
    terms,
    values,
    rejected: new Set([...termsOf(turnedDown.rest), ...turnedDown.values.map(({ key }) => key)]),
    scope: new Set(groups(rest, "scope").flatMap(termsOf)),
    names: new Set([...groups(rest, "choice"), ...capitals].flatMap(termsOf)),
    verb,
    modifiers: new Map(phrases.flatMap((it) => it.slice(1).map((term, at) => [term, it[at] ?? ""] as const))),
    parts: parts.map((it) => [...termsOf(it.rest), ...it.values.map(({ kind }) => kind)]).filter((it) => it.length > 0),
    signs: [...(text.match(pattern(any("signs"), "gi")) ?? []), ...(text.match(SYMBOLS) ?? [])].join().toLowerCase(),
    negative: says(plain, "negation"),
    bound: (["atLeast", "atMost"] as const).find((cue) => says(text, cue)),
  };
}

const MOST_REMEMBERED = 4000;
const remembered = new Map<string, Meaning>();

export function meaningOf(text: string): Meaning {
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  const meaning = remembered.get(text) ?? read(text);
  remembered.set(text, meaning);
  return meaning;
}

/** A quick count of what other texts may have in common with this one, so that most need not be read in full. */
export function closenessTo(text: string): (other: string) => number {
  const { terms, values, rejected } = meaningOf(text);
  const words = [...terms, ...rejected, ...values.map(({ key }) => key)].slice(0, 24);
  vocabulary ??= readVocabulary();
  synonymsOf ??= groupBy(vocabulary.keys(), (word) => vocabulary?.get(word));
  // A stem may end in another letter than its word.
  const spellings = words.map((word) =>
    [word, ...(synonymsOf?.get(word) ?? [])].map((it) => (it.length > 4 ? it.slice(0, -1) : it)),
  );
  const options = OPTIONS.filter(({ value }) => values.some(({ kind }) => kind === value.kind));
  const rivals = options.length > 0 ? pattern(options.map(({ source }) => source).join("|")) : undefined;
  return (other) => {
    const lower = other.slice(0, LONGEST).toLowerCase();
    const found = spellings.filter((forms) => forms.some((form) => lower.includes(form))).length;
    return found + (rivals?.test(lower) ? 1 : 0);
  };
}
