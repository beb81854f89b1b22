// What @cc/core shares with this package. Not public: it may change in any release.

export { Input, noSuchTask } from "../edit/input.js";
export { type Choice, milestoneStatus, stepStatus, taskStatus } from "../records/choices.js";
export { cleanAgentId, idKey, indexById } from "../records/ids.js";
