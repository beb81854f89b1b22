import type { z } from "zod";
import { ccMcpOperations } from "./cc-mcp/index.js";
import { agentOperations, recallEverywhere } from "./conversation/agent-operations.js";
import { checkAction } from "./conversation/check-action.js";
import { listDecisions } from "./conversation/list-decisions.js";
import { readConversation } from "./conversation/read-conversation.js";
import { review } from "./conversation/review.js";
import { ruleFileOperations } from "./conversation/rule-files.js";
import { ruleOperations } from "./conversation/rule-operations.js";
import { searchMessages } from "./conversation/search-messages.js";
import { sessionOperations } from "./conversation/session-operations.js";
import type { Operation } from "./operation.js";
import { planOperations } from "./plan/index.js";

const rows = [
  ...agentOperations,
  ...ccMcpOperations,
  ...planOperations,
  ...sessionOperations,
  readConversation,
  searchMessages,
  recallEverywhere,
  ...ruleOperations,
  ...ruleFileOperations,
  listDecisions,
  review,
  checkAction,
];

/** Every capability of CC. MCP tools, `ccx call` and the JSON API are projections of it. */
export const operations: readonly Operation[] = rows;

type Rows = { [Row in (typeof rows)[number] as Row["name"]]: Row };

export type OperationName = keyof Rows;
export type OperationInput<Name extends OperationName> = z.input<Rows[Name]["input"]>;
export type OperationReply<Name extends OperationName> = z.input<Rows[Name]["output"]>;
