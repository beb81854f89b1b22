// Stands in for a provider, so that the examples need no key. Leave it out to call the real one.

/** @type {any[]} The bodies of the requests so far. */
export const requests = [];

const text = "I read the log, and the day picker's query is the slow part. ".repeat(8);
const anthropicReply = {
  type: "message",
  role: "assistant",
  content: [{ type: "text", text }],
  stop_reason: "end_turn",
};
const openaiReply = {
  output: [{ type: "message", role: "assistant", status: "completed", content: [{ type: "output_text", text }] }],
};

/** @type {typeof globalThis.fetch} */
export async function fetch(url, init) {
  requests.push(JSON.parse(String(init?.body)));
  const reply = String(url).includes("/messages") ? anthropicReply : openaiReply;
  return Response.json({ id: `r${requests.length}`, ...reply, usage: { input_tokens: 0, output_tokens: 0 } });
}

export const prompts = [
  "I want to make the pre-order page load faster. Never restart the production server.",
  "What does the log say?",
  "And after the last deploy?",
  "Is the day picker the slow part?",
  "Which query does it run?",
  "Would an index help?",
  "How large is that table?",
  "Check once more.",
];

export function showLastRequest() {
  const { system, instructions, messages, input } = requests.at(-1);
  console.log(
    `The last request held ${(messages ?? input).length} of ${2 * prompts.length - 1} messages. Its system text:\n`,
  );
  console.log(instructions ?? system[0]?.text ?? system);
}
