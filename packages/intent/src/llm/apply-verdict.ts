import type { Statement, StatementKind } from "../types.js";
import type { Claim, Verdict } from "./parse-verdict.js";
import type { Span } from "./prose.js";

export type FoundClaim = Claim & Span;

/** The kinds that change what is in force. */
const BINDING = new Set<StatementKind>(["goal", "rule", "temporary", "withdrawal"]);
/** The share of a statement that several quotes must cover before they replace it. */
const SPLIT_COVERAGE = 0.8;

/** Small models call every answer certain, so a rule that the offline classifier rates this high stays pinned. */
const BEYOND_DOUBT = 0.9;

const length = ({ start, end }: Span) => end - start;
const overlap = (a: Span, b: Span) => Math.min(a.end, b.end) - Math.max(a.start, b.start);

/** Weighs the model's label against the offline one. Where the two clash, the statement is left unsure. */
function judge(offline: Statement, claim: Omit<Claim, "quote">, confidence: Verdict["confidence"]): Statement {
  const binding = BINDING.has(claim.kind);
  if (!binding && offline.sure && BINDING.has(offline.kind)) {
    // A goal is a request too, and the model sees no other message to tell the two apart.
    const stands = offline.lasting >= BEYOND_DOUBT || (offline.kind === "goal" && claim.kind === "request");
    return { ...offline, sure: stands || confidence !== "high" };
  }
  const agreed = claim.kind === offline.kind;
  if (!agreed && offline.sure && (confidence !== "high" || offline.kind === "question")) return offline;
  const sure = confidence === "high" || (agreed && (offline.sure || confidence === "medium"));
  const weight = sure ? 0.95 : 0.5;
  return {
    ...offline,
    kind: claim.kind,
    sure,
    lasting: claim.kind === "rule" ? Math.max(offline.lasting, weight) : offline.lasting * (1 - weight / 2),
    salience: binding || claim.kind === "fact" ? Math.max(offline.salience, weight) : offline.salience,
    revises: claim.revises || claim.kind === "withdrawal" ? Math.max(offline.revises, weight) : offline.revises,
    permanent: offline.permanent || (claim.permanent && claim.kind === "rule" && sure),
  };
}

/** Whether the quotes cut a statement into parts with nothing of substance, such as a "not", left over. */
function splits(statement: Statement, claims: FoundClaim[]): boolean {
  const inOrder = claims.every((claim, index) => claim.start >= (claims[index - 1]?.end ?? statement.start));
  const covered = claims.reduce((sum, claim) => sum + length(claim), 0);
  return (
    claims.length > 1 &&
    inOrder &&
    claims[0]?.start === statement.start &&
    claims.every((claim) => claim.end <= statement.end) &&
    covered >= length(statement) * SPLIT_COVERAGE
  );
}

/**
 * Relabels the statements that the model quoted. They keep their offline bounds unless it splits one cleanly,
 * because a quote that stops short of a negation or a condition would change what the user said.
 */
export function applyClaims(statements: Statement[], claims: FoundClaim[], verdict: Verdict): Statement[] {
  const ordered = claims.toSorted((a, b) => a.start - b.start);
  return statements.flatMap((statement) => {
    const own = ordered.filter((claim) => overlap(claim, statement) * 2 >= Math.min(length(claim), length(statement)));
    if (splits(statement, own)) {
      return own.map(({ start, end, ...claim }) => {
        const text = statement.text.slice(start - statement.start, end - statement.start);
        return judge({ ...statement, text, start, end }, claim, verdict.confidence);
      });
    }
    const claim = own.find(({ kind }) => BINDING.has(kind)) ?? own[0];
    if (!claim) return statement;
    // One label for several statements cannot be sure of each.
    const shared = statements.some((other) => other !== statement && overlap(claim, other) * 2 >= length(other));
    return judge(statement, claim, shared && verdict.confidence === "high" ? "medium" : verdict.confidence);
  });
}

/** For a model that labels only the whole message: its likeliest statement carries the goal or the constraint. */
export function applyIntents(statements: Statement[], { intents, confidence }: Verdict): Statement[] {
  const pin = (current: Statement[], kind: StatementKind, score: "salience" | "lasting") => {
    if (current.some((statement) => statement.sure && statement.kind === kind)) return current;
    const open = current.filter((statement) => !(statement.sure && BINDING.has(statement.kind)));
    const best = open.toSorted((a, b) => b[score] - a[score])[0];
    const claim = { kind, revises: false, permanent: false };
    return current.map((statement) => (statement === best ? judge(statement, claim, confidence) : statement));
  };
  const withGoal = intents.includes("PROBLEM_DEFINITION") ? pin(statements, "goal", "salience") : statements;
  return intents.includes("CONSTRAINT_ADDITION") ? pin(withGoal, "rule", "lasting") : withGoal;
}
