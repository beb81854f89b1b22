// Plays labelled conversations through the library, and averages the figures of their briefs.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type ContextOptions, openContext } from "@cc/core";
import type { Conversation } from "./conversations.js";
import { Labels, type Mark } from "./score-brief.js";

const PROMPTS_PER_BRIEF = 10;

export interface Figure {
  mean: number;
  count: number;
  misses: string[];
}

/** With a reviewer, each brief follows a review. One that fails ends the conversation, since later requests build on it. */
async function play(conversation: Conversation, options: ContextOptions): Promise<Mark[]> {
  const cc = await openContext(options);
  const session = cc.session("played", { user: "user" });
  const labels = new Labels(conversation);
  const marks: Mark[] = [];
  let prompts = 0;
  try {
    for (const [now, message] of conversation.turns.entries()) {
      await session.observe(message);
      prompts += Number(message.role === "user");
      const next = conversation.turns[now + 1];
      if (next && (next.role === "assistant" || prompts === 0 || prompts % PROMPTS_PER_BRIEF > 0)) continue;
      if (options.reviewer && (await session.review()).fallback) return [];
      marks.push(...labels.during(await session.brief(), now));
    }
    return [...marks, ...labels.after(await cc.session("next", { user: "user" }).brief())];
  } finally {
    await cc.close();
  }
}

export async function evaluate(conversations: readonly Conversation[], reviewer?: ContextOptions["reviewer"]) {
  const root = mkdtempSync(join(tmpdir(), "cc-eval-"));
  const figures: Record<string, Figure> = {};
  try {
    for (const conversation of conversations) {
      for (const [name, value, misses = []] of await play(conversation, { root, reviewer })) {
        figures[name] ??= { mean: 0, count: 0, misses: [] };
        const figure = figures[name];
        figure.mean += (value - figure.mean) / ++figure.count;
        figure.misses.push(...misses.map((words) => `${conversation.id}: ${words}`));
      }
    }
  } finally {
    rmSync(root, { recursive: true });
  }
  return figures;
}
