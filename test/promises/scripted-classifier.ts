import type { Classifier, Intent, Statement } from "@cc/intent";

export type Verdict = Partial<Pick<Statement, "kind" | "sure" | "revises" | "permanent">>;

const INTENTS: Partial<Record<Statement["kind"], Intent>> = {
  goal: "PROBLEM_DEFINITION",
  rule: "CONSTRAINT_ADDITION",
  temporary: "CONSTRAINT_ADDITION",
};

/** Takes each message as one statement: a remark, unless `verdicts` says otherwise. No retraining can change it. */
export function scriptedClassifier(verdicts: Record<string, Verdict>): Classifier {
  return {
    async classify(text) {
      const { kind = "remark", sure = true, revises = 0, permanent = false } = verdicts[text] ?? {};
      const span = { text, start: 0, end: text.length, sentence: 0, own: 1 };
      const statement = { ...span, kind, sure, revises, permanent, lasting: Number(kind === "rule"), salience: 0.8 };
      const intents = [INTENTS[kind] ?? "REFINEMENT"];
      return { intents, confidence: "high", reason: "Scripted.", statements: [statement], source: "offline" };
    },
  };
}
