export { type DoctorOptions, type DoctorReport, doctor } from "./doctor.js";
export type { DoctorCheck } from "./finding.js";
export { formatDoctor } from "./format-doctor.js";
