import { FOREIGN_WORDS } from "../languages/other/judge.js";
import { isClass, type Reading } from "../model/read-words.js";

const SMALL_WORDS = new Set(FOREIGN_WORDS.split(" "));

/** Whether text is in a language that the model was not trained on. */
export function isForeign(text: string, { words, tags }: Reading): boolean {
  const count = (letters: RegExp) => text.match(letters)?.length ?? 0;
  if (count(/[Ͱ-᷿가-힣]/g) * 2 > count(/[a-z぀-鿿]/gi)) return true;
  const foreign = words.filter((word) => SMALL_WORDS.has(word) || /[ß-ɏ]/.test(word)).length;
  return foreign > tags.filter((tag) => isClass(tag) || /^(?:the|to|of|and|for|with)$/.test(tag)).length * 0.75;
}
