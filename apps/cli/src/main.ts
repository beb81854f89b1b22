// Hosts run `ccx hook` before every prompt and tool call, so it is routed before anything else loads.
const words = process.argv.slice(2);

if (words[0] === "hook" && !words.includes("--help") && !words.includes("-h")) {
  import("./answer-hook.js").then(({ answerHook }) => answerHook(words.slice(1)));
} else {
  import("./run-process.js").then(({ runProcess }) => runProcess(words));
}
