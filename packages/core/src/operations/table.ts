import { ccMcpOperations } from "./cc-mcp/index.js";
import { agentOperations } from "./conversation/agent-operations.js";
import { checkAction } from "./conversation/check-action.js";
import { ruleOperations } from "./conversation/rule-operations.js";
import { sessionOperations } from "./conversation/session-operations.js";
import type { Operation } from "./operation.js";
import { planOperations } from "./plan/index.js";

/** Every capability of CC. MCP tools, `ccx call` and the JSON API are projections of it. */
export const operations: readonly Operation[] = [
  ...agentOperations,
  ...ccMcpOperations,
  ...planOperations,
  ...sessionOperations,
  ...ruleOperations,
  checkAction,
];
