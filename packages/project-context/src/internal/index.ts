// What @cc/core shares with this package. Not public: it may change in any release.

export { choose, taskStatus } from "../records/choices.js";
export { cleanAgentId, idKey, indexById } from "../records/ids.js";
