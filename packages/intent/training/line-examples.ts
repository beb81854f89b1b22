import { lineFeatures } from "../src/model/line-features.js";
import { readLines } from "../src/prose/read-lines.js";
import type { Example } from "./fit.js";
import { seeded } from "./random.js";
import type { Prompt } from "./read-conversations.js";
import { type Message, readFolder } from "./read-data.js";

/** A stretch of a message, and whether it is pasted. */
type Part = [text: string, pasted: boolean];

const MIXES = 1600;
/** The middle of a long paste teaches little. */
const KEPT_OF_PASTE = 12;

function example(parts: Part[], weight: number): Example {
  let end = 0;
  const ends = parts.map(([text]) => (end += text.length + 1));
  const lines = readLines(parts.map(([text]) => text).join("\n"));
  const pasted = lines.map(({ start, marked }) => marked || parts[ends.findIndex((at) => at > start)]?.[1]);
  const steps = lineFeatures(lines).map((features, index) => {
    const [before, here] = [pasted[index - 1], pasted[index]];
    return { features, targets: [here, here && !before, before && !here].map((holds) => (holds ? 1 : 0)) };
  });
  const inside = (index: number) =>
    index >= KEPT_OF_PASTE && pasted.slice(index - KEPT_OF_PASTE, index + KEPT_OF_PASTE).every(Boolean);
  return { steps: steps.filter((_, index) => !inside(index) || index + 3 > steps.length), weight };
}

function partsOf({ text, pasted }: Prompt): Part[] {
  let at = 0;
  return text.split("\n").map((line) => {
    const part: Part = [line, pasted.some(({ start, end }) => start <= at && at < end)];
    at += line.length + 1;
    return part;
  });
}

/** The lines under each `== name` of the files in pastes/, by language and name. */
function readPastes(): Map<string, string[]> {
  const pools = new Map<string, string[]>();
  let pool: string[] = [];
  for (const { file, line } of readFolder("pastes")) {
    if (line.startsWith("== ")) {
      pool = [];
      pools.set(`${file.slice(0, 2)} ${line.slice(3)}`, pool);
    } else pool.push(line.replaceAll("\\n", "\n").replaceAll("\\t", "\t"));
  }
  return pools;
}

/** The real prompts, and messages put together from written ones and pastes, in every language. */
export function lineExamples(messages: Message[], prompts: Prompt[]): Example[] {
  const random = seeded(4);
  const pick = (items: string[] = []) => items[Math.floor(random() * items.length)] ?? "";
  const some = (most: number, make: (index: number) => string) =>
    Array.from({ length: 1 + Math.floor(random() * most) }, (_, index) => make(index));
  const gap = () => pick(["", "\n"]);
  const pools = readPastes();
  const logs = prompts.flatMap(({ text, pasted }) => pasted.map(({ start, end }) => text.slice(start, end)));
  const answers = prompts.map(({ answer }) => answer).filter((answer) => answer.split("\n").length > 5);
  function opening(text: string): string {
    const lines = text.trim().split("\n");
    const start = random() < 0.6 ? 0 : Math.floor(random() * lines.length);
    return lines.slice(start, start + 3 + random() * 8).join("\n");
  }
  const single = messages.filter(({ text }) => !/\n|Error|ERR/.test(text));
  const mixed = ["en", "en", "ja", "zh"].flatMap((language) => {
    const written = single.filter(({ file }) => file.startsWith(language)).map(({ text }) => text);
    const from = (name: string) => pick(pools.get(`${language} ${name}`));
    const own = (): Part => [gap() + pick(written) + gap(), false];
    const maybe = (part: Part) => (random() < 0.5 ? [part] : []);
    const prose = () => some(4, () => pick(written)).join(pick([" ", "\n", "\n\n"]));
    const mail = () => [from("greeting") + gap(), prose() + gap(), from("closing")].join("\n");
    const item = () =>
      random() < 0.5
        ? pick(written)
        : pick(written)
            .split(" ", 2 + random() * 6)
            .join(" ");
    const list = (): Part[] => {
      const bullet = pick(["- ", "- ", "  - ", "1. ", "* ", ""]);
      const items = some(8, (index) => bullet.replace("1", `${index + 1}`) + item());
      return [
        [gap() + pick([from("own"), `${item()}:`]) + gap(), false],
        [items.join("\n"), false],
      ];
    };
    const shapes: (() => Part[])[] = [
      () => [own()],
      () => [own(), own(), ...maybe(own())],
      () => [...maybe(own()), ...list(), ...maybe(own())],
      () => [...maybe(own()), ...list(), ...list()],
      () => [[opening(pick(logs)), true], own(), ...maybe([`\n${opening(pick(logs))}`, true])],
      () => [...maybe(own()), [from("output"), true], ...maybe(own())],
      () => [
        ...maybe(own()),
        [random() < 0.5 ? opening(pick(logs)) : pick(pools.get("en output")), true],
        ...maybe(own()),
      ],
      () => [
        [from("announcing") + gap(), false],
        [random() < 0.7 ? prose() : mail(), true],
      ],
      () =>
        random() < 0.5 ? [...maybe(own()), [mail(), true], ...maybe(own())] : [own(), [opening(pick(answers)), true]],
    ];
    return Array.from({ length: MIXES }, (_, index) => example(shapes[index % shapes.length]?.() ?? [], 0.5));
  });
  return [...prompts.map((prompt) => example(partsOf(prompt), prompt.weight)), ...mixed];
}
