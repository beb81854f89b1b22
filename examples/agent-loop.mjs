// A plain agent loop. `fit` keeps each request inside a budget, and the user's rules inside each request.
// After `npm run build`: node examples/agent-loop.mjs
import { readFileSync } from "node:fs";
import { openContext } from "cc-context";

/** @typedef {{ role: string, content: string }} Message */

/** @type {Message[]} */
const recording = readFileSync(new URL("long-conversation.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const replies = recording.filter(({ role }) => role === "assistant");

/**
 * Stands in for your model's API, and plays back the recorded replies.
 * @param {Message[]} _request
 */
async function callModel(_request) {
  return replies.shift() ?? { role: "assistant", content: "On it." };
}

// Pass `database: "cc.db"` to keep the session across restarts.
const cc = await openContext();
const session = cc.session("bakery", { user: "owner" });

/** @type {Message[]} */
const history = [{ role: "system", content: "You are a coding agent." }];
/** @type {Message[]} */
let request = [];

for (const prompt of recording.filter(({ role }) => role === "user")) {
  history.push(prompt);
  request = await session.fit(history, { budget: 800 });
  history.push(await callModel(request));
}
await cc.close();

console.log(`The last request held ${request.length} of ${history.length - 1} messages. Its system text:\n`);
console.log(request[0]?.content);
