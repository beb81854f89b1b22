#!/usr/bin/env node
require("node:module").enableCompileCache?.();

// Hosts run `ccx hook` before every prompt and tool call, so it is routed before anything else loads.
const words = process.argv.slice(2);
if (words[0] === "hook" && !words.includes("--help") && !words.includes("-h")) {
  require("./answer-hook.cjs").answerHook(words.slice(1));
} else {
  import("./main.js");
}
