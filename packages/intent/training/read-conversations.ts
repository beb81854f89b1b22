import { readFileSync } from "node:fs";
import type { Span } from "../src/prose/span.js";

const LABELS = ["rules", "holds", "goals", "ok"] as const;

export interface Label extends Span {
  name: (typeof LABELS)[number];
}

/** What a person typed to an agent. */
export interface Prompt {
  owner: string;
  text: string;
  /** The agent's turn before it. */
  answer: string;
  labels: Label[];
  pasted: Span[];
  /** Less than 1 where one owner wrote many of the prompts. */
  weight: number;
}

type Conversation = Record<Label["name"], { turn: number; span: string }[]> & {
  source: string;
  turns: { role: string; text: string }[];
  pasted: { turn: number; lines: [number, number] }[];
};

/** An owner with more prompts than this counts by the square root of their number. */
const FULL_WEIGHT_PROMPTS = 150;

function promptsOf(conversation: Conversation): Omit<Prompt, "weight">[] {
  return conversation.turns.flatMap(({ role, text }, turn) => {
    if (role !== "user") return [];
    const here = <T extends { turn: number }>(labels: T[]) => labels.filter((label) => label.turn === turn);
    const offset = (line: number) => text.split("\n", line).reduce((sum, { length }) => sum + length + 1, 0);
    return {
      owner: conversation.source.replace(/\/.*/, ""),
      text,
      answer: conversation.turns[turn - 1]?.text ?? "",
      labels: LABELS.flatMap((name) =>
        here(conversation[name]).map(({ span }) => ({
          name,
          start: text.indexOf(span),
          end: text.indexOf(span) + span.length,
        })),
      ),
      pasted: here(conversation.pasted).map(({ lines }) => ({ start: offset(lines[0]), end: offset(lines[1] + 1) })),
    };
  });
}

/** The prompts in a file of labelled conversations, whose format README.md gives. */
export function readConversations(path: string | undefined): Prompt[] {
  if (!path) throw new Error("Give the path of the labelled conversations. training/README.md describes that file.");
  const lines = readFileSync(path, "utf8").split("\n").filter(Boolean);
  const prompts = lines.flatMap((line) => promptsOf(JSON.parse(line)));
  return prompts.map((prompt) => {
    const { length } = prompts.filter(({ owner }) => owner === prompt.owner);
    return { ...prompt, weight: Math.min(1, Math.sqrt(FULL_WEIGHT_PROMPTS / length)) };
  });
}
