/** One finished tool call. It holds none of the call's arguments. */
export interface CallReport {
  tool: string;
  ms: number;
  /** Set when the call failed. */
  errorCode?: string;
  /** What was thrown. */
  error?: unknown;
}
