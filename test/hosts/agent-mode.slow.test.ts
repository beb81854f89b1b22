import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { readConversations } from "../../bench/eval/conversations.js";
import { contextOf, conversation } from "./drive-hook.js";
import { createSandbox } from "./sandbox.js";

const REAL = fileURLToPath(new URL("../../../shared/eval/conversations/dev.jsonl", import.meta.url));
if (!existsSync(REAL)) console.warn(`Skipping the agent mode on real conversations: there is no ${REAL}.`);

it.skipIf(!existsSync(REAL))(
  "leaves most prompts alone, and pins or asks about most rules",
  { timeout: 300_000 },
  async () => {
    const [quiet, covered]: [boolean[], boolean[]] = [[], []];
    const fold = (text: string) => text.toLowerCase().replace(/[\s\\"]+/g, "");
    for (const { id, turns, rules } of readConversations(REAL)) {
      const chat = conversation(createSandbox(), "claude", id);
      await chat.start();
      let asked = "";
      for (const { text } of turns.filter(({ role }) => role === "user")) {
        const added = contextOf(await chat.say(text));
        quiet.push(added === "");
        asked += added;
      }
      const seen = fold(asked + (await chat.rules()));
      covered.push(...rules.map(({ span }) => seen.includes(fold(span))));
    }
    const share = (outcomes: boolean[]) => outcomes.filter(Boolean).length / outcomes.length;
    console.info(
      `Quiet: ${share(quiet).toFixed(3)} of ${quiet.length}. Covered: ${share(covered).toFixed(3)} of ${covered.length}.`,
    );
    expect(share(quiet)).toBeGreaterThanOrEqual(0.9);
    expect(share(covered)).toBeGreaterThanOrEqual(0.55);
  },
);
