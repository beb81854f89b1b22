import { lexicons } from "./lexicons.static.js";

/** A stretch of text as the model sees it. */
export interface Reading {
  /** Folded words, single Chinese characters and kana, and a shape such as `<path>` for what is no word. */
  words: string[];
  /** The same text with each known word or phrase replaced by its class, in capitals. */
  tags: string[];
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

const lookUp = <T>(table: Record<string, T>, key: string) => (Object.hasOwn(table, key) ? table[key] : undefined);

function tagWords(words: string[], hasKana: boolean): string[] {
  const tags: string[] = [];
  for (let index = 0; index < words.length; ) {
    const word = words[index] ?? "";
    const { classes, reach } = lexicons[isCjk(word) ? (hasKana ? "japanese" : "chinese") : "english"];
    const phrase = (length: number) => words.slice(index, index + length).join(isCjk(word) ? "" : "_");
    let length = lookUp(reach, word) ?? 1;
    while (length > 1 && !lookUp(classes, phrase(length))) length--;
    tags.push(lookUp(classes, length > 1 ? phrase(length) : word) ?? word);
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
