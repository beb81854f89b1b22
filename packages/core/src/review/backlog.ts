import { createClassifier } from "@cc/intent";
import { buildRequest, proseToReview } from "@cc/intent/review";
import { estimateTokens } from "../estimate-tokens.js";
import type { SessionScope } from "../runtime.js";
import { MOST_CHARACTERS, MOST_TURNS } from "./read-batch.js";

/** What a request lists beside the prompts, and what it shows of an answer, in tokens. */
const [LISTED, ANSWER] = [200, 45];

/** About what a review of all of a session's waiting prompts would send. */
export async function sizeOfBacklog({ runtime, ref }: SessionScope) {
  const query = { unreviewedSince: "", limit: Number.MAX_SAFE_INTEGER };
  const turns = await runtime.store.read(ref, (stored) => stored.turns(query));
  const classifier = createClassifier();
  let prose = "";
  for (const { text } of turns) prose += proseToReview(text, (await classifier.classify(text)).statements).join(" ");
  const requests = Math.ceil(Math.max(turns.length / MOST_TURNS, prose.length / MOST_CHARACTERS));
  const frame = estimateTokens(buildRequest({ listed: [], turns: [] })) + LISTED;
  const answers = runtime.options.reviewer ? turns.length * ANSWER : 0;
  return { prompts: turns.length, requests, tokens: estimateTokens(prose) + requests * frame + answers };
}
