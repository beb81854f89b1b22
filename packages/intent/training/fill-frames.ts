import { readWords } from "../src/model/read-words.js";
import { isVerb } from "../src/model/word-form.js";
import { seeded } from "./random.js";
import { type Message, parseLine, readFolder } from "./read-data.js";

const FILLS_PER_FRAME = 48;
const MAX_FILLER = 90;

const imperative = (text: string) => (isVerb(readWords(text).words[0] ?? "") ? text : undefined);

/** For each slot of a frame: the kind of clause that fills it, and the part of that clause to take. */
const SLOTS: Record<string, { kind: string; take?: (text: string, language: string) => string | undefined }> = {
  rule: { kind: "rule" },
  request: { kind: "request" },
  question: { kind: "question" },
  remark: { kind: "remark" },
  do: {
    kind: "request",
    take: (text, language) =>
      language === "en"
        ? imperative(text)
        : /^(.+て)(?:ください)?$|^(?:请|請)?(?:帮我|幫我|(?=把))(.+)$/.exec(text)?.slice(1).join(""),
  },
  ban: {
    kind: "rule",
    take: (text) =>
      /^(?:never |don'?t |do not |不要|别|別|不准)([^,，]+)$|^([^、]+)ないで/.exec(text)?.slice(1).join(""),
  },
  thing: { kind: "rule", take: (text) => /\bthe \w+ \w+$/.exec(text)?.[0] },
};

function fillers(messages: Message[], language: string, slot: string): string[] {
  const { kind, take = (text: string) => text } = SLOTS[slot] ?? {};
  if (!kind) throw new Error(`A frame has the unknown slot {${slot}}.`);
  return messages
    .filter(({ file }) => file.startsWith(language))
    .flatMap(({ text, marks }) => {
      if (kind === "remark") return marks.length === 0 ? [text] : [];
      const plain = marks.filter((mark) => mark.kind === kind && !mark.revises && !mark.permanent);
      return plain.map(({ start, end }) => text.slice(start, end));
    })
    .filter((text) => text.length <= MAX_FILLER && !/[\n[\]]|[.。?？]./.test(text))
    .flatMap(
      (text) =>
        take(
          text.replace(/[.!?。！？]$/, "").replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase()),
          language,
        ) || [],
    );
}

/** New messages, made by putting clauses of `messages` into the frames under frames/. */
export function fillFrames(messages: Message[]): Message[] {
  const random = seeded(2);
  const pools = new Map<string, string[]>();
  function pick(language: string, slot: string): string {
    const pool = pools.get(language + slot) ?? fillers(messages, language, slot);
    pools.set(language + slot, pool);
    return pool[Math.floor(random() * pool.length)] ?? "";
  }
  return readFolder("frames").flatMap(({ file, line }) =>
    Array.from({ length: FILLS_PER_FRAME }, () =>
      parseLine(
        line.replace(/\{(\w+)\}/g, (_, slot: string) => pick(file.slice(0, 2), slot)),
        file,
      ),
    ),
  );
}
