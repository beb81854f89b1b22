import { commitUpdates } from "./commit-updates.js";
import { getContext } from "./get-context.js";
import { listTasks } from "./list-tasks.js";
import { milestoneOperations } from "./milestone-operations.js";
import { noteOperations } from "./note-operations.js";
import { outlineOperations } from "./outline-operations.js";
import { presenceOperations } from "./presence-operations.js";
import { taskOperations } from "./task-operations.js";
import { upkeepOperations } from "./upkeep-operations.js";

export const planOperations = [
  getContext,
  commitUpdates,
  ...outlineOperations,
  ...presenceOperations,
  ...milestoneOperations,
  listTasks,
  ...taskOperations,
  ...noteOperations,
  ...upkeepOperations,
];
