import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { readConversations } from "../../bench/eval/conversations.js";
import { evaluate } from "../../bench/eval/evaluate.js";
import { recordedReviewer } from "../../bench/eval/recorded-reviewer.js";

const fixture = (name: string) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const recorded = recordedReviewer(fixture("answers"));

// The floors are a little below what `npm run eval` gives, so that only a real loss of quality fails.
it.for([
  { judge: "offline", reviewer: undefined, least: { right: 0.8, pinned: 0.45, goal: 0.8 }, wrongRules: 0.4 },
  { judge: "reviewer's", reviewer: recorded.reviewer, least: { right: 0.9, pinned: 0.9, goal: 0.9 }, wrongRules: 0.25 },
])("holds the $judge figures of whole conversations", async ({ reviewer, least, wrongRules }) => {
  const figures = await evaluate(readConversations(fixture("conversations.jsonl")), reviewer);
  expect(recorded.unanswered, "The requests have changed. CONTRIBUTING.md says how to record new answers.").toEqual([]);
  for (const [name, floor] of Object.entries({ ...least, carried: 0.9, kept: 0.9, latest: 0.9 }))
    expect(figures[name]?.mean, name).toBeGreaterThanOrEqual(floor);
  for (const [name, ceiling] of Object.entries({ wrongRules, pasted: 0.05, nextTokens: 350 }))
    expect(figures[name]?.mean, name).toBeLessThanOrEqual(ceiling);
});
