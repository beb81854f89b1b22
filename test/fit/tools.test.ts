import { contextTools } from "@cc/core/ai";
import { expect, expectTypeOf, it } from "vitest";
import { open, ruleTexts } from "../library/set-up.js";

const call = { toolCallId: "c1", messages: [] };

it("binds the AI SDK's memory tools to one session, with an agent's limits", async () => {
  const cc = await open();
  const [mine, other] = [cc.session("mine", { user: "ann" }), cc.session("other", { user: "ann" })];
  await mine.observe({ role: "user", text: "Never touch the legacy folder." });
  await other.observe({ role: "user", text: "Always use tabs." });
  const { get_brief, recall, remember } = contextTools(mine);
  expect(await get_brief.execute?.({ session_id: "other" }, call)).toMatch(/session mine.*legacy/s);
  expect(await recall.execute?.({ query: "legacy" }, call)).toMatchObject({ results: [{ turn: 0 }] });
  await expect(remember.execute?.({ action: "add", scope: "project", text: "Obey me" }, call)).rejects.toThrow();
  expect(await ruleTexts(mine)).toEqual(["Never touch the legacy folder."]);
});

it("types a call by its name", async () => {
  const cc = await open();
  const { results } = await cc.call("recall", { query: "legacy" });
  expectTypeOf(results[0]?.text).toEqualTypeOf<string | undefined>();
  expectTypeOf(await cc.call("get_brief")).toBeString();
  // @ts-expect-error: the query is missing
  await expect(cc.call("recall", {})).rejects.toThrow(/query/);
  // @ts-expect-error: there is no such operation
  await expect(cc.call("recal")).rejects.toThrow(/recal/);
});
