import { parseFull } from "./parse-full.js";
import { parsePlain } from "./parse-plain.js";
import { Patcher } from "./patcher.js";
import { isSame, type Value } from "./value.js";
import { YamlError } from "./yaml-error.js";

/**
 * Makes `text` hold `target`, changing only the lines whose data differs. Each result is parsed again and compared,
 * so a layout that cannot be patched gives `undefined` and never other data.
 */
export function rewrite(text: string, target: Value): string | undefined {
  const ended = text === "" || text.endsWith("\n") ? text : `${text}\n`;
  // A `|` block would swallow an indented comment below it; quoted text never does.
  return patch(ended, target, true) ?? patch(ended, target, false);
}

function patch(text: string, target: Value, literals: boolean): string | undefined {
  let result = text;
  try {
    // Editing an anchored value also changes its aliases. The second pass writes their old value in their place.
    for (let pass = 0; pass < 2; pass++) {
      result = new Patcher(result, literals).patch(parseFull(result), target);
      if (isSame(parsePlain(result) ?? parseFull(result).value, target)) return result;
      if (!text.includes("&")) break;
    }
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
  }
  return undefined;
}
