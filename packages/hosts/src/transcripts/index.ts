export type { TranscriptSource } from "./as-file.js";
export { importTranscript, type TranscriptImport } from "./import-transcript.js";
export { readTranscript, type TranscriptOptions } from "./read-transcript.js";
