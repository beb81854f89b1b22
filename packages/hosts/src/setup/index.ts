export type { SetupChange } from "./drafts.js";
export { formatInit } from "./format-init.js";
export { refuseNewPlan } from "./git-setup.js";
export { HOST_NAMES, type InitOptions, type InitReport, init } from "./init.js";
export { runMergeDriver } from "./merge-driver.js";
export type { Self } from "./site.js";
