// A user's program. The package checks compile and run it against each kind of install.
import assert from "node:assert/strict";
import { openStore } from "@cc/context-store";
import { CcError, openContext } from "@cc/core";
import { toolSets } from "@cc/core/operations";
import { createClassifier } from "@cc/intent";
import { serveStdio } from "@cc/mcp";
import { handleMcpRequest } from "@cc/mcp/http";
import { openProject } from "@cc/project-context";
import { tokenize } from "@cc/tfidf";

const RULE = "Never use inline styles.";

assert.ok(tokenize(RULE).includes("inline"));
assert.equal((await createClassifier().classify(RULE)).intents[0], "CONSTRAINT_ADDITION");
assert.equal(typeof serveStdio, "function");
await (await openStore({ database: "store.db" })).close();
await openProject({ root: "." }).commit([{ op: "task.add", name: "Checkout" }]);

const cc = await openContext({ database: "cc.db" });
const session = cc.session("chat");
await session.observe({ role: "user", text: RULE });
assert.match((await session.brief()).text, /Never use inline styles.*T001/s);

// @ts-expect-error This compiles if the types have decayed to `any`.
await assert.rejects(session.observe({ role: "user", text: 5 }), CcError);

const { results } = await cc.call("recall", { query: "inline", session_id: "chat" });
assert.equal(results[0]?.text, RULE);
// @ts-expect-error The query is missing.
await assert.rejects(cc.call("recall", {}), CcError);

const request = new Request("http://localhost/mcp", {
  method: "POST",
  headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
  body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" }),
});
const listed = await (await handleMcpRequest(request, { cc })).text();
assert.ok(toolSets.all.every((name) => listed.includes(name)));
await cc.close();

console.log("Every library works.");
