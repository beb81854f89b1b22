import type { Operation } from "../operation.js";
import { commitUpdates } from "./commit-updates.js";
import { getContext } from "./get-context.js";
import { listTasks } from "./list-tasks.js";
import { milestoneOperations } from "./milestone-operations.js";
import { noteOperations } from "./note-operations.js";
import { outlineOperations } from "./outline-operations.js";
import { presenceOperations } from "./presence-operations.js";
import { shortRecord, wantsShort } from "./short-replies.js";
import { taskOperations } from "./task-operations.js";
import { upkeepOperations } from "./upkeep-operations.js";

/**
 * A tool that edits one record. It takes the other names that its op has for a field, and spares an agent the echo.
 */
function recordTool<Row>(row: Row): Row {
  const operation = row as Operation;
  if (operation.annotations.readOnlyHint || operation.name === "claim_task") return row;
  return {
    ...operation,
    input: operation.input.loose(),
    listedInput: operation.listedInput ?? operation.input,
    async handler({ op: _, ...input }, scope) {
      const reply = await operation.handler(input, scope);
      return wantsShort(scope.caller) ? shortRecord(reply as Record<string, unknown>) : reply;
    },
  } satisfies Operation as Row;
}

export const planOperations = [
  getContext,
  commitUpdates,
  ...[...outlineOperations, ...presenceOperations, ...milestoneOperations].map(recordTool),
  listTasks,
  ...[...taskOperations, ...noteOperations].map(recordTool),
  ...upkeepOperations,
];
