export type { TranscriptSource } from "./as-file.js";
export { importTranscript, type TranscriptImport } from "./import-transcript.js";
export { type Learned, learn, logsToLearn } from "./learn.js";
export { logInFile, type PastLog, pastLogs } from "./past-logs.js";
export { readTranscript, type TranscriptOptions } from "./read-transcript.js";
