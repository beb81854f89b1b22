import { once } from "node:events";
import { openContext } from "@cc/core";
import { queueMessage } from "@cc/core/internal";
import { resolveSettings } from "@cc/settings";
import { describe, expect, it } from "vitest";
import { openaiReply, startModel, verdict } from "../../packages/intent/src/llm/loopback-model.test-helper.js";
import { makePlace, type Place, spawnCcMcp, startCcMcp } from "./start-cc-mcp.js";

const RULE = "From now on, never edit the legacy folder.";
const HINT = "The purple one looked nicer yesterday.";
const SLOWLY = { timeout: 40_000, interval: 200 };

const optionsOf = ({ env, root }: Place) => resolveSettings({ env, cwd: root, minimal: true }).options;

describe("cc-mcp with an LLM", () => {
  it("keeps the rule when the LLM is down, and says so", async () => {
    const model = await startModel({ status: 401, body: {} });
    const server = await startCcMcp(makePlace({ CLASSIFIER_API_URL: model.url }));
    const { intent_analysis, context_state } = await server.say(RULE);
    expect(intent_analysis.fallback).toContain("HTTP 401");
    expect(context_state.constraints.join()).toContain("legacy folder");
  });

  it("exits although the LLM hangs, and keeps the message", async () => {
    const model = await startModel(() => {});
    const place = makePlace({ CLASSIFIER_API_URL: model.url });
    const child = spawnCcMcp(place);
    const params = { name: "process_user_message", arguments: { message: RULE } };
    child.stdin.end(JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }));
    const [[reply], exit] = await Promise.all([once(child.stdout, "data"), once(child, "exit")]);
    expect(exit).toEqual([0, null]);
    expect(String(reply)).not.toContain("No answer came");
    expect(await (await startCcMcp(place)).brief()).toContain("legacy folder");
  });

  it("has it review, unasked, what a hook stored offline", async () => {
    const model = await startModel({ body: openaiReply(verdict([{ do: "rule", in: 1, quote: HINT }])) });
    const place = makePlace({ CLASSIFIER_API_URL: model.url });
    const hook = await openContext(optionsOf(place));
    const session = hook.session("chat", { user: "ann" });
    await session.observe({ role: "user", text: HINT });
    expect(await session.rules()).toEqual([]);
    await startCcMcp(place);
    await expect.poll(() => session.rules(), SLOWLY).toMatchObject([{ text: HINT, origin: "user" }]);
    await hook.close();
  });
});

it("stores the prompts that a hook had to queue, before it answers", async () => {
  const place = makePlace();
  const server = await startCcMcp(place);
  queueMessage(optionsOf(place).queue, { session: "chat", user: "ann", message: { role: "user", text: RULE } });
  expect(await server.brief()).toContain("legacy folder");
});
