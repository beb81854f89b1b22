import { readFileSync } from "node:fs";
import { type ContextOptions, type Message, openContext } from "@cc/core";

/** A few messages that set and change rules, and what the brief must and must not hold afterwards. */
export interface Case {
  lang: "en" | "ja" | "zh";
  kind: string;
  say: string[];
  keep: string[];
  drop: string[];
  /** Nothing comes between the messages. */
  adjacent?: boolean;
}

const read = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
export const filler: Record<Case["lang"], string[]> = JSON.parse(read("filler.json"));
export const readCases = (name: string): Case[] =>
  read(name)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Buries a case among unrelated prompts, and returns its 500-token brief. */
export async function briefOf(
  { lang, say, keep, drop, adjacent }: Case,
  seed: number,
  options: ContextOptions,
): Promise<string> {
  const unrelated = filler[lang].filter((text) => ![...keep, ...drop].some((label) => text.includes(label)));
  let next = seed * 7;
  const some = (count: number) => Array.from({ length: count }, () => unrelated[next++ % unrelated.length] ?? "");
  const texts = [
    ...some(4),
    ...say.flatMap((text, at) => (at === 0 || adjacent ? [text] : [...some(6), text])),
    ...some(20),
  ];
  const cc = await openContext(options);
  try {
    const session = cc.session("s");
    await session.observe(texts.map((text): Message => ({ role: "user", text })));
    if (options.reviewer) await session.review();
    return (await session.brief({ budget: 500 })).text;
  } finally {
    await cc.close();
  }
}
