import type { ToolSet } from "@cc/core/operations";
import { choice } from "../frame/flags.js";

const SETS: ToolSet[] = ["all", "compact", "cc-mcp", "ccontext"];

export const toolsFlag = choice("SET", SETS, "The tools that MCP offers. Default: all.");
