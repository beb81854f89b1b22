import type { Command, Group } from "../frame/command.js";

interface Entry {
  name: string;
  /** Its heading in the help. */
  topic: string;
  summary: string;
  load(): Promise<{ command: Command | Group }>;
}

const topic = (topic: string, entries: [name: string, summary: string, load: Entry["load"]][]): Entry[] =>
  entries.map(([name, summary, load]) => ({ name, topic, summary, load }));

async function loadCompletion(): Promise<{ command: Command }> {
  const loadAll = () => Promise.all(catalog.map(async (entry) => ({ ...entry, ...(await entry.load()) })));
  return { command: (await import("./completion.js")).completionOf(loadAll) };
}

/** Every command. A run loads only the module of the one that it names. */
export const catalog: Entry[] = [
  ...topic("Set-up", [
    ["init", "Connect this project to your agent hosts", () => import("./init.js")],
    ["doctor", "Check the set-up, and say how to fix each fault", () => import("./doctor.js")],
    ["completion", "Complete commands and flags in your shell", loadCompletion],
  ]),
  ...topic("Conversations", [
    ["observe", "Record a message or a transcript", () => import("./observe.js")],
    ["brief", "Print the goal, the rules in force and the plan", () => import("./brief.js")],
    ["recall", "Search what was said", () => import("./recall.js")],
    ["goal", "Show, set or finish the goal", () => import("./goal.js")],
    ["rule", "List, add, withdraw, share and explain rules", () => import("./rule.js")],
    ["learn", "Find what you keep telling your agents in their past logs", () => import("./learn.js")],
    ["review", "Have a large model check the rules and the goal", () => import("./review.js")],
    ["session", "List, export, import and end sessions", () => import("./session.js")],
    ["forget", "Erase a turn, a session or everything", () => import("./forget.js")],
  ]),
  ...topic("The plan", [
    ["status", "Show the project on one screen", () => import("./status.js")],
    ["task", "Tasks, their steps and who holds them", () => import("./task.js")],
    ["milestone", "Milestones", () => import("./milestone.js")],
    ["note", "Notes that fade unless renewed", () => import("./note.js")],
    ["ref", "Links to files and pages", () => import("./ref.js")],
    ["vision", "What the project is for", () => import("./vision.js")],
    ["sketch", "How the project is built", () => import("./sketch.js")],
    ["tidy", "Age the notes, and archive what is over", () => import("./tidy.js")],
    ["check", "Hold a git diff against the project's guards", () => import("./check.js")],
  ]),
  ...topic("Servers", [
    ["mcp", "Serve MCP on stdin and stdout", () => import("./mcp.js")],
    ["serve", "Serve MCP and a JSON API over HTTP", () => import("./serve.js")],
    ["board", "Open the plan and the rules in a browser", () => import("./board.js")],
  ]),
  ...topic("For programs", [
    ["call", "Run any tool with JSON in and out", () => import("./call.js")],
    ["hook", "Answer an agent host's hook", () => import("./hook.js")],
    ["merge-driver", "Merge context.yaml for git", () => import("./merge-driver.js")],
  ]),
];
