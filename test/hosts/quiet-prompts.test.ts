import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { contextOf, conversation } from "./drive-hook.js";
import { createSandbox } from "./sandbox.js";

const SAMPLE = fileURLToPath(new URL("../../../shared/eval/prompts.jsonl", import.meta.url));
if (!existsSync(SAMPLE)) console.warn(`Skipping the share of quiet prompts: there is no ${SAMPLE}.`);

it.skipIf(!existsSync(SAMPLE)).each(["claude", "gemini"] as const)(
  "%s gets nothing injected on at least 85 in 100 real prompts, reminders counted",
  { timeout: 300_000 },
  async (host) => {
    const rows: { stratum: string; text: string }[] = readFileSync(SAMPLE, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const prompts = rows.filter(({ stratum }) => stratum === "random");
    const chat = conversation(createSandbox(), host);
    let quiet = 0;
    for (const { text } of prompts) if (contextOf(await chat.say(text)) === "") quiet++;
    console.info(`${host}: ${quiet} of ${prompts.length} prompts inject nothing.`);
    expect(quiet / prompts.length).toBeGreaterThanOrEqual(0.85);
  },
);
