import { CHINESE, JAPANESE } from "./lexicon-cjk.js";
import { ENGLISH } from "./lexicon-en.js";

/** A stretch of text as the model sees it. */
export interface Reading {
  /** Folded words, single Chinese characters and kana, and a shape such as `<path>` for what is no word. */
  words: string[];
  /** The same text with each known word or phrase replaced by its class, in capitals. */
  tags: string[];
}

interface Lexicon {
  classes: Map<string, string>;
  /** How many words the longest phrase has, by its first word. */
  reach: Map<string, number>;
}

const TOKEN =
  /`[^`]{1,200}`|"[^"]{1,400}"|“[^“”]{1,400}”|「[^「」]{1,200}」|[@.~/]{0,2}[\wÀ-ɏЀ-ӿ](?:[\wÀ-ɏЀ-ӿ'’]|[./\\@]{1,2}(?=\w)|:\/\/|[,:](?=\d))*|[^\s*#]/g;
const isCjk = (word: string) => word.charCodeAt(0) >= 0x3040;

function shapeOf(token: string): string {
  if (token.length === 1 && !/\d/.test(token)) return token === "。" ? "." : token === "、" ? "," : token.toLowerCase();
  if (/^(?:[A-Za-z][a-z]*|[A-Z]+)$/.test(token)) return token.toLowerCase();
  if (token[0] === "`") return "<code>";
  if (/^["“「]/.test(token)) return token.length > 24 ? "<quote>" : "<term>";
  if (/^\d/.test(token)) return /^\d+(?:st|nd|rd|th|[ap]m|:\d\d.*)$/.test(token) ? "<time>" : "<number>";
  if (token[0] === "@") return "<mention>";
  if (token.includes("://")) return "<url>";
  if (/[/\\@.]/.test(token)) return "<path>";
  if (token.includes("_")) return "<name>";
  return token.toLowerCase().replace(/['’]/g, "");
}

function compile(sources: Record<string, string>[], separator: string): Lexicon {
  const lexicon: Lexicon = { classes: new Map(), reach: new Map() };
  for (const [name, entries] of sources.flatMap((source) => Object.entries(source))) {
    const tag = name.toUpperCase();
    for (const entry of entries.split(" ")) {
      lexicon.classes.set(entry, tag);
      if (!entry.includes(separator)) continue;
      const words = entry.split(separator);
      const first = words[0] ?? "";
      lexicon.reach.set(first, Math.max(words.length, lexicon.reach.get(first) ?? 1));
    }
  }
  return lexicon;
}

// Each is compiled on first use, since a hook reads one message in one language and exits.
let english: Lexicon | undefined;
let japanese: Lexicon | undefined;
let chinese: Lexicon | undefined;

function lexiconFor(word: string, hasKana: boolean): Lexicon {
  if (!isCjk(word)) english ??= compile([ENGLISH], "_");
  else if (hasKana) japanese ??= compile([JAPANESE], "");
  else chinese ??= compile([JAPANESE, CHINESE], "");
  return (isCjk(word) ? (hasKana ? japanese : chinese) : english) as Lexicon;
}

function tagWords(words: string[], hasKana: boolean): string[] {
  const tags: string[] = [];
  for (let index = 0; index < words.length; ) {
    const word = words[index] ?? "";
    const { classes, reach } = lexiconFor(word, hasKana);
    const phrase = (length: number) => words.slice(index, index + length).join(isCjk(word) ? "" : "_");
    let length = reach.get(word) ?? 1;
    while (length > 1 && !classes.has(phrase(length))) length--;
    tags.push(classes.get(length > 1 ? phrase(length) : word) ?? word);
    index += length;
  }
  return tags;
}

/** Reads text into words and their classes. Letter case, width and apostrophes make no difference. */
export function readWords(text: string): Reading {
  const words = (text.normalize("NFKC").match(TOKEN) ?? []).map(shapeOf);
  return { words, tags: tagWords(words, /[ぁ-ヿ]/.test(text)) };
}

/** Whether a tag names a word class. */
export function isClass(tag: string): boolean {
  const code = tag.charCodeAt(0);
  return code >= 65 && code <= 90;
}
