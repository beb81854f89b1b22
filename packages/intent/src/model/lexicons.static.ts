// The bundled commands run this file at build time, since indexing the words would cost every hook 3 ms.
import { WORDS as ENGLISH } from "../languages/en/judge.js";
import { WORDS as JAPANESE } from "../languages/ja/judge.js";
import { WORDS as CHINESE } from "../languages/zh/judge.js";

interface Lexicon {
  classes: Record<string, string>;
  /** How many words the longest phrase has, by its first word. */
  reach: Record<string, number>;
}

function index(sources: Record<string, string>[], separator: string): Lexicon {
  const { classes, reach }: Lexicon = { classes: {}, reach: {} };
  for (const [name, entries] of sources.flatMap((source) => Object.entries(source))) {
    for (const entry of entries.split(" ")) {
      classes[entry] = name.toUpperCase();
      const [first = "", ...rest] = entry.split(separator);
      if (rest.length > 0) reach[first] = Math.max(rest.length + 1, reach[first] ?? 1);
    }
  }
  return { classes, reach };
}

export const lexicons = {
  english: index([ENGLISH], "_"),
  japanese: index([JAPANESE], ""),
  // Japanese that is written without kana is read as Chinese.
  chinese: index([JAPANESE, CHINESE], ""),
};
