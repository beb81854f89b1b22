export interface Phrase {
  kind: string;
  /** The option's first spelling. */
  key: string;
  start: number;
  end: number;
}

const WORD = /[a-z][a-z0-9_:#+]*(?:[.-][a-z0-9]+)*/g;
const LONGEST_PHRASE = 3;

/** Finds the phrases of a table in lower-case text. Maps instead of a pattern, which would be slow to compile. */
export function phraseFinder(table: string): (text: string) => Phrase[] {
  const spaced = new Map<string, [kind: string, key: string]>();
  const unspaced = new Map<string, [kind: string, key: string]>();
  for (const line of table.trim().split("\n")) {
    const [kind = "", options = ""] = line.split(": ");
    for (const spellings of options.split("|").map((option) => option.split(","))) {
      for (const it of spellings) (it.charCodeAt(0) < 128 ? spaced : unspaced).set(it, [kind, spellings[0] ?? it]);
    }
  }

  return (text) => {
    const found: Phrase[] = [];
    function add([kind, key]: [string, string], start: number, end: number): void {
      if (!found.some((other) => other.start < end && start < other.end)) found.push({ kind, key, start, end });
    }
    const words = [...text.matchAll(WORD)];
    for (const [at, { index: start }] of words.entries()) {
      for (const last of words.slice(at, at + LONGEST_PHRASE).reverse()) {
        const end = last.index + last[0].replace(/:$/, "").length;
        const option = spaced.get(text.slice(start, end));
        if (option) add(option, start, end);
      }
    }
    if (!/[\u3040-\u9fff]/.test(text)) return found;
    for (const [spelling, option] of unspaced) {
      const start = text.indexOf(spelling);
      if (start >= 0) add(option, start, start + spelling.length);
    }
    return found;
  };
}
