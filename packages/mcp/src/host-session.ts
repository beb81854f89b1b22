/** Where Codex and VS Code name their conversation. */
const KEYS = ["sessionId", "vscode.conversationId"];

/** The conversation that a request's `_meta` names. */
export function hostSession(meta: Record<string, unknown> = {}): string | undefined {
  return KEYS.map((key) => meta[key]).find((id): id is string => typeof id === "string" && id.trim() !== "");
}
