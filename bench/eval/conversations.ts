// The file of labelled conversations: one JSON object a line. packages/intent/training/README.md explains the labels.
import { readFileSync } from "node:fs";
import { decodeText, messageOf } from "@cc/base";
import { z } from "zod";

const place = z.int().nonnegative();
const label = z.object({
  turn: place,
  span: z.string().min(1),
  until: place.optional(),
  personal: z.boolean().optional(),
});
const labels = z.array(label).default([]);

const schema = z.object({
  id: z.coerce.string(),
  turns: z.array(z.object({ role: z.enum(["user", "assistant"]), text: z.string() })).min(1),
  goals: labels,
  rules: labels,
  holds: labels,
  ok: labels,
  pasted: z.array(z.object({ turn: place, lines: z.tuple([place, place]) })).default([]),
});

export type Label = z.infer<typeof label>;
export type Conversation = z.infer<typeof schema>;

function parse(line: string): Conversation {
  const { data, error } = schema.safeParse(JSON.parse(line));
  if (error) throw new Error(z.prettifyError(error));
  const { turns, goals, rules, holds, ok, pasted } = data;
  const astray = [goals, rules, holds, ok, pasted].flat().find(({ turn }) => turns[turn]?.role !== "user");
  if (astray) throw new Error(`A label names turn ${astray.turn}, which is not the user's. Count all turns from 0.`);
  return data;
}

export function readConversations(file: string): Conversation[] {
  return decodeText(readFileSync(file), file)
    .split("\n")
    .flatMap((line, at) => {
      try {
        return line.trim() ? parse(line) : [];
      } catch (cause) {
        throw new Error(`${file}:${at + 1}: ${messageOf(cause)}`, { cause });
      }
    });
}
