import { CcError } from "@cc/core";
import { describeOperations } from "@cc/core/operations";
import { Hono } from "hono";
import type { AppEnv } from "../app-env.js";
import type { ContextPool } from "../context-pool.js";
import { describeApi } from "./describe-api.js";

/** Every row of the operations table as `POST /v1/<name>`. */
export function apiRoutes(pool: ContextPool, version: string): Hono<AppEnv> {
  const operations = describeOperations();
  const names = new Set(operations.map(({ name }) => name));

  return new Hono<AppEnv>()
    .on("GET", ["/openapi.json", "/v1/openapi.json"], (c) => c.json(describeApi(operations, version)))
    .post("/v1/:name", async (c) => {
      const name = c.req.param("name");
      if (names.has(name)) c.set("operation", name);
      const input = parseBody(await c.req.arrayBuffer());
      const { identity } = c.var;
      const cc = await pool.open(identity);
      const reply = await cc.call(name, input, { user: identity.user });
      return c.json(typeof reply === "string" ? { text: reply } : (reply as object));
    })
    .all("/v1/:name", (c) => {
      c.header("Allow", "POST");
      throw new CcError("METHOD_NOT_ALLOWED", "Call an operation with POST, and its input as a JSON body.");
    });
}

/** Any content type will do, so that `curl -d` works. The Origin check is what keeps other sites' forms out. */
function parseBody(body: ArrayBuffer): unknown {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(body);
    return text.trim() ? JSON.parse(text) : {};
  } catch (cause) {
    const problem = cause instanceof SyntaxError ? `not valid JSON (${cause.message})` : "not UTF-8";
    throw new CcError("INVALID_JSON", `The body is ${problem}. Send one JSON object.`, { cause });
  }
}
