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
export function instructionsFor(tools: readonly string[]): string {
  const lines = LINES.filter(([tool]) => tools.includes(tool)).map(([, line]) => `- ${line}`);
  return ["CC keeps the context that a long conversation would lose.", ...lines].join("\n");
}
