// CC with the OpenAI Agents SDK: `callModelInputFilter` fits the input before every call of the model.
// After `npm run build`: node examples/openai-agents.mjs
import { Agent, OpenAIResponsesModel, Runner } from "@openai/agents";
import { openContext } from "cc-context";
import OpenAI from "openai";
import { fetch, prompts, showLastRequest } from "./stand-in.mjs";

const cc = await openContext();
const session = cc.session("slow-page", { user: "owner" });

const model = new OpenAIResponsesModel(new OpenAI({ apiKey: "none", fetch }), "your-model");
const agent = new Agent({ name: "coder", instructions: "You are a coding agent.", model });
const runner = new Runner({
  tracingDisabled: true,
  callModelInputFilter: ({ modelData }) => session.fit(modelData, { budget: 800 }),
});

/** @type {import("@openai/agents").AgentInputItem[]} */
let history = [];

for (const content of prompts) {
  history = (await runner.run(agent, [...history, { role: "user", content }])).history;
}
await cc.close();
showLastRequest();
