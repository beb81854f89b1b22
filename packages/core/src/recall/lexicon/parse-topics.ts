import { stem } from "@cc/tfidf/internal";

export interface Topic {
  /** The words that name it, such as "pet". */
  names: string[];
  /** What it covers, such as "dog" and "vet". */
  members: string[];
  /** The index of the wider topic that it is part of. */
  parent?: number;
}

/** Stems, without repeats. An underscore joins the words of a phrase. */
export function parseWords(words: string): string[] {
  const stems = (words.match(/\S+/g) ?? []).map((word) => word.split("_").map(stem).join("_"));
  return [...new Set(stems)];
}

/** A topic is `names: members`, and goes on in indented lines. `# names` opens a wider topic for those below it. */
export function parseTopics(text: string): Topic[] {
  let parent: number | undefined;
  return text
    .trim()
    .split(/\n+(?=\S)/)
    .map((entry, at) => {
      const [names = "", members = ""] = entry.split(":");
      if (!names.startsWith("#")) return { names: parseWords(names), members: parseWords(members), parent };
      parent = at;
      return { names: parseWords(names.slice(1)), members: [] };
    });
}
