import { getDebugInfo } from "./get-debug-info.js";
import { listSessions } from "./list-sessions.js";
import { processUserMessage } from "./process-user-message.js";
import { clearContext, endSession, getSessionStats, startSession } from "./session-life.js";
import { exportContext, importContext } from "./transfer.js";

/** The tools of CC-MCP. Their replies have all of the original's fields. */
export const ccMcpOperations = [
  processUserMessage,
  exportContext,
  importContext,
  clearContext,
  getDebugInfo,
  startSession,
  endSession,
  listSessions,
  getSessionStats,
];
