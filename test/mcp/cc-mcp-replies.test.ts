import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { startCcMcp } from "./start-cc-mcp.js";

const FIXTURES = new URL("../../../shared/fixtures/cc-mcp/", import.meta.url);
const read = (path: string) => readFileSync(new URL(path, FIXTURES), "utf8");

interface Recording {
  tools: { name: string; inputSchema: { properties: object; required?: string[] } }[];
  calls: { case: string; tool: string; arguments: Record<string, unknown>; reply: Record<string, unknown> }[];
}

/** The paths at which `ours` lacks a field of `theirs`, or has another type. */
function missing(theirs: unknown, ours: unknown, path = ""): string[] {
  if (theirs === null) return ours === undefined ? [path] : [];
  if (typeof theirs !== typeof ours || ours === null || Array.isArray(theirs) !== Array.isArray(ours)) return [path];
  if (Array.isArray(theirs) && Array.isArray(ours)) {
    return theirs.length > 0 ? ours.flatMap((item) => missing(theirs[0], item, `${path}[]`)) : [];
  }
  if (typeof theirs !== "object") return [];
  return Object.entries(theirs).flatMap(([key, value]) => missing(value, Object(ours)[key], `${path}.${key}`));
}

/** Recorded failures that are the original's defects, and a recorded success that is bad input. */
const SUCCEEDS = /export before any goal|classifier/;
const FAILS = /^error|empty message/;

describe.skipIf(!existsSync(FIXTURES))("CC-MCP's recordings (skipped without ../shared/fixtures)", () => {
  it("has the original's tools and arguments", async () => {
    const { tools }: Recording = JSON.parse(read("replies.json"));
    const { client } = await startCcMcp(undefined, { args: ["--tools", "cc-mcp"] });
    const ours = (await client.listTools()).tools;
    expect(ours.map(({ name }) => name)).toEqual(tools.map(({ name }) => name));
    for (const [at, { inputSchema }] of tools.entries()) {
      const schema = ours[at]?.inputSchema;
      expect(Object.keys(schema?.properties ?? {})).toEqual(
        expect.arrayContaining(Object.keys(inputSchema.properties)),
      );
      expect(schema?.required).toEqual(inputSchema.required);
    }
  });

  it("answers every call with the original's fields", async () => {
    const { calls }: Recording = JSON.parse(read("replies.json"));
    const server = await startCcMcp();
    const ids = new Map<unknown, unknown>();
    // An unknown tool is an error of the protocol.
    for (const call of calls.filter(({ tool }) => tool !== "no_such_tool")) {
      const { session_id } = call.arguments;
      const { text, isError } = await server.attempt(call.tool, {
        ...call.arguments,
        session_id: ids.get(session_id) ?? session_id,
      });
      const reply = JSON.parse(text);
      const label = `${call.tool} (${call.case})`;
      if (/start_session|import_context/.test(call.tool) && !isError) ids.set(call.reply.session_id, reply.session_id);
      expect(isError, `${label}: ${text}`).toBe(FAILS.test(call.case) && !SUCCEEDS.test(call.case));

      if (typeof call.reply === "object" && isError === "error" in call.reply) {
        expect(missing(call.reply, reply), label).toEqual([]);
      }
      if (isError && call.reply.error_code) {
        expect(reply.error_code, label).toBe(
          String(call.reply.error_code).replace("UNEXPECTED_ERROR", "IMPORT_FAILED"),
        );
      }
    }
  });

  it("imports the original's session files", async () => {
    const server = await startCcMcp();
    const files = readdirSync(new URL("persistence", FIXTURES)).filter((file) => file !== "keyword_corpus.json");
    expect(files).toHaveLength(2);
    for (const file of files) {
      const json_state = read(`persistence/${file}`);
      await server.call("import_context", { json_state, session_id: file });
      expect(await server.brief({ session_id: file })).toContain(
        JSON.parse(json_state).core_context.content.slice(0, 12),
      );
    }
  });
});
