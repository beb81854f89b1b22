// What CC's own apps share with the library. Not public: it may change in any release.

export { loadRescue, OLD_SECRETS, UNSCRUBBED } from "@cc/context-store";
export { gitAttributeLines, gitIgnoreLines, mergeFiles } from "@cc/project-context";
export * from "../arguments.js";
export { NEW_UP_TO } from "../brief/hand-off.js";
export { estimateTokens } from "../estimate-tokens.js";
export { filesTouched, matchGuards, runsCommand } from "../guards/match-guards.js";
export { runtimeOf, scopeOf } from "../handles.js";
export { clipMessage, MESSAGE_LIMIT } from "../observe/message-limit.js";
export { queueMessage } from "../observe/queue.js";
export { cleanText, findSecrets, redact } from "../observe/redact.js";
export { excerptHits } from "../operations/conversation/excerpt-hits.js";
export { byUrgency, readyTasks, taskFilter } from "../plan/claimed-plan.js";
export { followClaims } from "../plan/leases.js";
export { describeConditions } from "../rules/describe-conditions.js";
export { applyingTo } from "../rules/list-rules.js";
export { addToCorpus, drainQueue, observeMany, reviewPending, takeUpgradeNotice } from "./background.js";
export { emptySession, type StoredTurn, storedTurns } from "./stored-turns.js";

/** On demand, since it needs a Markdown parser. */
export const loadRuleFiles = () => import("../rule-files/export-rules.js");
