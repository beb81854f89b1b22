import { findListWindow } from "./list-window.js";
import { parseFull } from "./parse-full.js";
import { parsePlain } from "./parse-plain.js";
import { Patcher } from "./patcher.js";
import { isSame, type Value } from "./value.js";
import { YamlError } from "./yaml-error.js";

/**
 * Makes `text` hold `target`, changing only the lines whose data differs. Each result is parsed again and compared,
 * so a layout that cannot be patched gives `undefined` and never other data. `before` is what `text` parsed to, and
 * only saves time.
 */
export function rewrite(text: string, target: Value, before: Value = null): string | undefined {
  const ended = text === "" || text.endsWith("\n") ? text : `${text}\n`;
  // A `|` block would swallow an indented comment below it; quoted text never does.
  return patchWindow(ended, before, target) ?? patch(ended, target, true) ?? patch(ended, target, false);
}

function patchWindow(text: string, before: Value, target: Value): string | undefined {
  const window = findListWindow(before, target);
  if (!window) return undefined;
  const lines = text.split(/(?<=\n)/);
  const { start, end = lines.length, items } = window;
  const patched = patch(lines.slice(start, end).join(""), items, true);
  const result = patched && lines.toSpliced(start, end - start, patched).join("");
  return result && holds(result, target) ? result : undefined;
}

function patch(text: string, target: Value, literals: boolean): string | undefined {
  let result: string | undefined = text;
  // Editing an anchored value also changes its aliases. The second pass writes their old value in their place.
  for (let passes = text.includes("&") ? 2 : 1; passes > 0 && result !== undefined; passes--) {
    const current: string = result;
    result = ifValid(() => new Patcher(current, literals).patch(parseFull(current), target));
    if (result !== undefined && holds(result, target)) return result;
  }
  return undefined;
}

function holds(text: string, target: Value): boolean {
  return isSame(parsePlain(text) ?? ifValid(() => parseFull(text).value), target);
}

function ifValid<T>(parse: () => T): T | undefined {
  try {
    return parse();
  } catch (error) {
    if (error instanceof YamlError) return undefined;
    throw error;
  }
}
