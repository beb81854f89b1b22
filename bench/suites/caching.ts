import { openContext } from "@cc/core";
import { estimateTokens } from "@cc/core/internal";
import { inTempFolder } from "../tools/measure.js";
import type { Result } from "../tools/result.js";
import { turnAt } from "../tools/sample-text.js";

interface Message {
  role: string;
  content: string;
}

const BUDGET = 8000;
/** What OpenAI and Anthropic charge for a cached token, beside a new one. */
const CACHED_PRICE = 0.1;

const tokensOf = (messages: readonly Message[]) =>
  messages.reduce((sum, it) => sum + 4 + estimateTokens(it.content), 0);

/** Ten times the budget, in which a prompt and its answer are about 300 tokens. */
function conversation(): Message[] {
  const messages = [{ role: "system", content: "You are a coding agent." }];
  for (let at = 0; tokensOf(messages) < 10 * BUDGET; at += 2) {
    let answer = "";
    for (let more = 0; estimateTokens(answer) < 270; more++) answer += `${turnAt(2 * (at + more) + 1).text}\n`;
    messages.push({ role: "user", content: turnAt(at).text }, { role: "assistant", content: answer });
  }
  return messages;
}

function slidingWindow(history: readonly Message[]): Message[] {
  const kept = [...history];
  while (tokensOf(kept) > BUDGET) kept.splice(1, 2);
  return kept;
}

/** A message counts as cached if it and all before it were in the last request. */
async function bill(choose: (history: Message[]) => Message[] | Promise<Message[]>) {
  const messages = conversation();
  let [last, sent, cached]: [Message[], number, number] = [[], 0, 0];
  for (let end = 2; end <= messages.length; end += 2) {
    const request = await choose(messages.slice(0, end));
    const changed = request.findIndex(({ content }, at) => content !== last[at]?.content);
    sent += tokensOf(request);
    cached += tokensOf(request.slice(0, changed));
    last = request;
  }
  return { sent, cached, billed: sent - cached + CACHED_PRICE * cached };
}

/** What a provider's cache saves with `fit`, with a sliding window and with the whole history. */
export const caching = () =>
  inTempFolder(async (root): Promise<Result[]> => {
    const cc = await openContext({ root });
    const session = cc.session("bench");
    const bills = {
      fit: await bill((history) => session.fit(history, { budget: BUDGET })),
      "a sliding window": await bill(slidingWindow),
      "the whole history": await bill((history) => history),
    };
    await cc.close();
    return Object.entries(bills).flatMap(([name, { sent, cached, billed }]) => [
      { what: `cached, ${name}`, value: cached, against: "sent", base: sent, unit: "tokens" },
      { what: `billed, ${name}`, value: billed, against: "fit", base: bills.fit.billed, unit: "tokens" },
    ]);
  });
