import { describeOperations, type ToolSet, toolSets } from "@cc/core/operations";
import type { ServerCapabilities, Tool } from "@modelcontextprotocol/server";
import manifest from "../package.json" with { type: "json" };

export const BRIEF_URI = "cc://brief";
const description = "The user's goal and rules in force, and the project's plan.";
const about = { description, mimeType: "text/plain" };
const promptArguments = [
  { name: "query", description: "What you will work on" },
  { name: "session_id", description: "Another conversation than this one" },
];

/** The brief as a resource and as a prompt, which a user can attach without waiting for the agent. */
const BRIEF_LISTS = {
  "resources/list": { resources: [{ uri: BRIEF_URI, name: "brief", ...about }] },
  "resources/templates/list": {
    resourceTemplates: [{ uriTemplate: `${BRIEF_URI}/{session_id}`, name: "session-brief", ...about }],
  },
  "prompts/list": { prompts: [{ name: "brief", description, arguments: promptArguments }] },
};

/** Each line is given when its tool is offered. Claude Code cuts the whole at 2 KB. */
const LINES: [tool: string, line: string][] = [
  [
    "get_brief",
    "Call get_brief when you start or resume work, after compaction, and whenever you are unsure what the user asked for. Follow the rules in it; it leaves out those that no longer hold. Pass the session id from its first line in later calls.",
  ],
  ["recall", "Before you ask the user to repeat a detail, look for it with recall."],
  [
    "process_user_message",
    "Unless hooks already record the conversation, pass each user message, unchanged, to process_user_message, with one session_id for the whole conversation.",
  ],
  [
    "remember",
    "When the user sets, changes or lifts a lasting rule and the brief does not show it, call remember with their exact words. One-off requests are not rules. Also record finished work (done) and failed approaches (dead_end), so that neither is repeated.",
  ],
  [
    "commit_updates",
    "The plan (vision, milestones, tasks, notes) is YAML in the project's context/ folder, shared with people and other agents. Read tasks with list_tasks, and keep the plan current with commit_updates as you work.",
  ],
  ["get_context", "get_context gives the whole plan; each call ages its notes, so call it once per conversation."],
  ["claim_task", "When other agents share the project, take a task with claim_task before you work on it."],
];

/** What an agent is told, once, about when to call these tools. */
function instructionsFor(tools: readonly string[]): string {
  const lines = LINES.filter(([tool]) => tools.includes(tool)).map(([, line]) => `- ${line}`);
  return ["CC keeps the context that a long conversation would lose.", ...lines].join("\n");
}

export type Offer = ReturnType<typeof offerOf>;

/** All that the server says of itself, as plain data. */
export function offerOf(set: ToolSet) {
  const names = toolSets[set];
  const tools = describeOperations(names).map(({ outputSchema: _, ...tool }) => tool as Tool);
  const hasBrief = names.includes("get_brief");
  const capabilities: ServerCapabilities = { tools: {}, ...(hasBrief && { resources: {}, prompts: {} }) };
  return {
    serverInfo: { name: "cc", version: manifest.version },
    instructions: instructionsFor(names),
    capabilities,
    lists: { "tools/list": { tools }, ...(hasBrief && BRIEF_LISTS) },
  };
}
