export type BuiltInIntent = "PROBLEM_DEFINITION" | "CONSTRAINT_ADDITION" | "REFINEMENT" | "QUESTION" | "UNCLEAR";

/** A built-in intent, or the name of a custom one. */
export type Intent = BuiltInIntent | (string & {});

export interface CustomIntent {
  name: string;
  /** What such a message says. The LLM reads it; offline, its words are matched against the message. */
  description: string;
  tier: "core" | "evolving" | "turn";
}

export type StatementKind =
  /** What the conversation, or a large part of it, is for. */
  | "goal"
  /** A lasting instruction, limit, convention or taste. */
  | "rule"
  /** A limit that ends when the user moves on, such as "only plan for now". */
  | "temporary"
  /** A fact about the set-up, or a value that the current task needs. */
  | "fact"
  /** Something to do once. */
  | "request"
  | "question"
  /** Lifts an earlier instruction and sets no new one. */
  | "withdrawal"
  /** Tells the agent to go ahead. */
  | "proceed"
  /** Anything else: a report, a reaction, small talk. */
  | "remark";

/** The shortest span of the user's own prose that stands alone, conditions and exceptions included. */
export interface Statement {
  /** Exactly `message.slice(start, end)`. */
  text: string;
  start: number;
  end: number;
  /** Which of the message's sentences holds it, from 0. */
  sentence: number;
  /** How likely the user wrote it, and did not paste it, from 0 to 1. */
  own: number;
  /** The likeliest kind. */
  kind: StatementKind;
  /** Whether the classifier is sure enough of `kind` to act on it without asking. */
  sure: boolean;
  /** How much it reads as a lasting rule, from 0 to 1. */
  lasting: number;
  /** How much it may still matter many turns later, from 0 to 1. */
  salience: number;
  /** How likely it changes or withdraws something said earlier, from 0 to 1. */
  revises: number;
  /** Whether its wording clearly reaches beyond this conversation. */
  permanent: boolean;
}

export interface Classification {
  /** One or two labels, best first. */
  intents: Intent[];
  confidence: "high" | "medium" | "low";
  reason: string;
  /** The user's own prose, in order. Pasted logs, code and quotes are left out. */
  statements: Statement[];
  source: "offline" | "llm";
  /** Why the offline classifier answered although an LLM is set. */
  fallback?: string;
}

export interface Classifier {
  classify(text: string): Promise<Classification>;
}

export interface ClassifierOptions {
  /** Labels beyond the five built-in ones. */
  intents?: CustomIntent[];
  /** The full endpoint of an LLM. Without it nothing leaves the process. */
  url?: string;
  /** Empty or `not_required` sends no auth header. */
  apiKey?: string;
  model?: string;
  /** The wire format. @default told from `url` */
  provider?: "openai" | "azure" | "anthropic" | "gemini" | "ollama";
  /** Sent only when set, since newer models refuse it. */
  temperature?: number;
  /** Sent only when set. */
  topP?: number;
  maxTokens?: number;
  /** Deadline for one message, retries included. @default 15000 */
  timeoutMs?: number;
  /** @default 2 */
  retries?: number;
  fetch?: typeof globalThis.fetch;
}
