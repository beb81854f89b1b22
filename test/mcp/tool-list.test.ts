import { estimateTokens } from "@cc/core/internal";
import { describe, expect, it } from "vitest";
import { startCcMcp } from "./start-cc-mcp.js";

const start = (tools: string) => startCcMcp(undefined, { args: ["--tools", tools] });

function* objectsIn(value: unknown): Generator<Record<string, unknown>> {
  if (typeof value !== "object" || value === null) return;
  yield { ...value };
  for (const inner of Object.values(value)) yield* objectsIn(inner);
}

describe("the tool list", () => {
  it.each([
    ["all", 34],
    ["compact", 6],
    ["cc-mcp", 9],
    ["ccontext", 21],
  ])("of %s has %i tools, and instructions that name no other", async (set, count) => {
    const { client } = await start(set);
    const { tools } = await client.listTools();
    expect(tools).toHaveLength(count);
    const instructions = client.getInstructions() ?? "";
    expect(instructions.length).toBeLessThan(2000);
    const named = instructions.match(/\b(?:get|list|process|commit|claim)_\w+|\brecall\b|\bremember\b/g);
    expect(tools.map(({ name }) => name)).toEqual(expect.arrayContaining(named ?? ["some tool"]));
  });

  it("of compact is at most 1,500 tokens", async () => {
    const { client } = await start("compact");
    expect(estimateTokens(JSON.stringify(await client.listTools()))).toBeLessThanOrEqual(1500);
  });

  it("has only schemas that every host takes, and annotations that decide approval", async () => {
    const { client } = await start("all");
    for (const { name, inputSchema, annotations } of (await client.listTools()).tools) {
      expect(name).toMatch(/^[a-z0-9_]{1,40}$/);
      expect(Object.keys(inputSchema).filter((key) => key.endsWith("Of"))).toEqual([]);
      for (const schema of objectsIn(inputSchema)) {
        expect(schema, name).not.toHaveProperty("$ref");
        expect(Array.isArray(schema.type), name).toBe(false);
        if (schema.type === "array") expect(schema.items, name).toHaveProperty("type");
      }
      expect(annotations?.readOnlyHint === true || annotations?.openWorldHint === false, name).toBe(true);
    }
  });

  it("is all that an agent can call", async () => {
    const server = await start("compact");
    for (const name of ["change_rule", "forget", "observe", "clear_context", "constructor"]) {
      await expect(server.call(name)).rejects.toMatchObject({ code: -32602, message: expect.stringContaining(name) });
    }
  });
});
