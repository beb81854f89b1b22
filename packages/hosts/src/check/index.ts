export { type CheckReport, check, type Violation } from "./check.js";
export { formatCheck } from "./format-check.js";
