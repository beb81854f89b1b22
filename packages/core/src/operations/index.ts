export type { ClaimReply } from "../plan/claim-task.js";
export type { Claim, ClaimedTask, PlanReply } from "../plan/claimed-plan.js";
export { describeOperations } from "./describe-operations.js";
export { describeFailure } from "./failure.js";
export { parseToolSet, type ToolSet, toolSets } from "./tool-sets.js";
export type { Annotations, Failure, JsonSchema, OperationDescription, RuleReply, SessionReply } from "./types.js";
