import { expect, it } from "vitest";
import { findNew } from "./find-new.js";

/** One letter for each message, and `_` for one that was forgotten. */
const prints = (letters: string) => Array.from(letters, (letter) => (letter === "_" ? 0 : letter.charCodeAt(0)));

it.each([
  ["a first call", "", "ab", "ab"],
  ["a longer history", "abc", "abcde", "de"],
  ["a retry", "abc", "abc", ""],
  ["an answer asked for again", "abcde", "abc", ""],
  ["the same words again", "aba", "ababa", "ba"],
  ["the first and the newest", "abcde", "ag", "g"],
  ["a window", "abcde", "defg", "fg"],
  ["a window with a repeat", "abcdy", "dyfy", "fy"],
  ["a summary", "abcde", "Sdef", "f"],
  ["only the newest", "abc", "d", "d"],
  ["an edit", "abcde", "abX", "X"],
  ["what follows an edit", "abcdeX", "abXfg", "fg"],
  ["an edit in a window", "abcde", "cdX", "X"],
  ["an old message said anew", "abcde", "ac", "c"],
  ["a forgotten turn", "a_c", "abcd", "d"],
  ["a forgotten last turn", "ab_", "bcd", "d"],
  ["a lone message beside forgotten turns", "_b_", "x", "x"],
])("after %s", (_, stored, given, fresh) => {
  expect(
    findNew(prints(stored), prints(given))
      .map((place) => given[place])
      .join(""),
  ).toBe(fresh);
});
