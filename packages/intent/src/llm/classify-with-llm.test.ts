import { describe, expect, it } from "vitest";
import { createClassifier } from "../create-classifier.js";
import type { Classification, ClassifierOptions } from "../types.js";
import { openaiReply, startModel, verdict } from "./loopback-model.test-helper.js";

const RULE = "Never send customer data to third parties.";
const REMARK = "The purple one looked nicer yesterday.";

async function classify(text: string, answer: string, options: ClassifierOptions = {}) {
  const model = await startModel({ body: openaiReply(answer) });
  return { ...(await createClassifier({ url: model.url, ...options }).classify(text)), requests: model.requests };
}

const rulesOf = ({ statements }: Classification) =>
  statements.filter(({ kind, sure }) => kind === "rule" && sure).map(({ text }) => text);

describe("an LLM's verdict", () => {
  it("pins what the model quotes as a rule", async () => {
    expect(rulesOf(await classify(REMARK, verdict([{ do: "rule", in: 1, quote: REMARK.toUpperCase() }])))).toEqual([
      REMARK,
    ]);
  });

  it("is dropped when its quote is not in the message", async () => {
    const result = await classify(REMARK, verdict([{ do: "rule", in: 1, quote: "Always use purple" }]));
    expect(result.source).toBe("llm");
    expect(rulesOf(result)).toEqual([]);
  });

  it("cannot cut the negation off a rule", async () => {
    const result = await classify(RULE, verdict([{ do: "rule", in: 1, quote: "send customer data to third parties" }]));
    expect(rulesOf(result)).toEqual([RULE]);
  });

  it("may label only the whole message, in prose and a code fence, as small models do", async () => {
    const answer = 'Sure {ok}!\n```json\n{"intent": "constraint addition", "confidence": "High"}\n```';
    const result = await classify(REMARK, answer);
    expect(result).toMatchObject({ intents: ["CONSTRAINT_ADDITION"], confidence: "high", source: "llm" });
    // Nothing is pinned without a quote.
    expect(rulesOf(result)).toEqual([]);
  });

  it("may name a custom intent", async () => {
    const intents = [{ name: "BUDGET_CHANGE", description: "changes the budget", tier: "evolving" as const }];
    const result = await classify("Make it 40k.", verdict([], { intents: ["BUDGET_CHANGE"] }), { intents });
    expect(result.intents).toEqual(["BUDGET_CHANGE"]);
    expect(result.requests[0]?.text).toContain("BUDGET_CHANGE: changes the budget");
  });

  it("is asked only about the user's own prose", async () => {
    const { requests } = await classify("Why does this fail?\n```js\nconst pastedName = 1;\n```", verdict([]));
    expect(requests[0]?.text).toContain("Why does this fail?");
    expect(requests[0]?.text).not.toContain("pastedName");
  });

  it("is asked about a bounded part of a long message", async () => {
    const { requests } = await classify(`${"The build went through again today. ".repeat(20_000)}${RULE}`, verdict([]));
    expect(requests[0]?.text).toContain(RULE);
    expect(requests[0]?.text.length).toBeLessThan(15_000);
  });
});

describe("a fault", () => {
  it.each([
    ["prose", { body: openaiReply("That is a constraint.") }, "no JSON object"],
    ["an unknown label", { body: openaiReply('{"intents":["BANANA"]}') }, "known intent"],
    ["an empty answer", { body: openaiReply("") }, "empty"],
    ["HTTP 500", { status: 500, body: "down" }, "HTTP 500"],
  ])("gives the offline result and says why: %s", async (_, answer, why) => {
    const model = await startModel(answer);
    const result = await createClassifier({ url: model.url, retries: 0 }).classify(RULE);
    expect(result).toEqual({ ...(await createClassifier().classify(RULE)), fallback: expect.stringContaining(why) });
  });

  it("gives the offline result when the model hangs", async () => {
    const model = await startModel(() => {});
    const result = await createClassifier({ url: model.url, timeoutMs: 200 }).classify(RULE);
    expect(result.fallback).toContain("within 200 ms");
    expect(result.statements.map(({ text }) => text)).toEqual([RULE]);
  });

  it("over a parameter is met by doing without it, from then on", async () => {
    const refuse = (param: string) => ({ status: 400, body: { error: { param, code: "unsupported_value" } } });
    const model = await startModel(refuse("temperature"), refuse("max_completion_tokens"), {
      body: openaiReply(verdict([])),
    });
    const classifier = createClassifier({ url: model.url, temperature: 0.1, maxTokens: 150 });
    expect((await classifier.classify(RULE)).source).toBe("llm");
    await classifier.classify(RULE);
    expect(model.requests).toHaveLength(4);
    expect(model.requests[3]?.body).toMatchObject({ max_tokens: 150 });
    expect(model.requests[3]?.body).not.toHaveProperty("temperature");
  });
});
