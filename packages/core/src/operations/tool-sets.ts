import { CcError } from "@cc/base";

export type ToolSet = "all" | "compact" | "cc-mcp" | "ccontext";

const own = ["get_brief", "recall", "remember", "claim_task"];

const ccMcp = [
  "process_user_message",
  "export_context",
  "import_context",
  "clear_context",
  "get_debug_info",
  "start_session",
  "end_session",
  "list_sessions",
  "get_session_stats",
];

const ccontext = [
  "get_context",
  "commit_updates",
  "update_vision",
  "update_sketch",
  "get_presence",
  "update_my_status",
  "clear_status",
  "create_milestone",
  "update_milestone",
  "complete_milestone",
  "remove_milestone",
  "list_tasks",
  "create_task",
  "update_task",
  "delete_task",
  "add_note",
  "update_note",
  "remove_note",
  "add_reference",
  "update_reference",
  "remove_reference",
];

/** The rows that an MCP server offers. Those that act with the user's authority are in no set. */
export const toolSets: Readonly<Record<ToolSet, readonly string[]>> = {
  all: [...own, ...ccMcp, ...ccontext],
  compact: [...own, "list_tasks", "commit_updates"],
  "cc-mcp": ccMcp,
  ccontext,
};

const isToolSet = (name: string): name is ToolSet => Object.hasOwn(toolSets, name);

/** The set that a `--tools` flag names. */
export function parseToolSet(name = "all"): ToolSet {
  const wanted = name.trim().toLowerCase();
  if (isToolSet(wanted)) return wanted;
  throw new CcError("INVALID_INPUT", `Unknown tool set "${name}". Use one of ${Object.keys(toolSets).join(", ")}.`);
}
