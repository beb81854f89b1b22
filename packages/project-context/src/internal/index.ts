// What @cc/core shares with this package. Not public: it may change in any release.

export { Input, maxTextLength, noSuchTask, notFound } from "../edit/input.js";
export { fieldOf, isBlank, opShapes } from "../edit/op-fields.js";
export { listed } from "../problem.js";
export { findStalled } from "../read/checks.js";
export {
  type Choice,
  milestoneStatus,
  priority,
  stateOf,
  stepStatus,
  type TaskState,
  taskState,
  taskStatus,
} from "../records/choices.js";
export { cleanAgentId, foldName, idKey, indexById, indexByIdOrName } from "../records/ids.js";
export { mergeLogs, withSteps } from "../records/task-file.js";
