import type { Entry } from "@cc/context-store";
import type { Statement } from "@cc/intent";
import { maskedText } from "../rules/entry-text.js";
import type { Candidates } from "./candidates.js";
import { CUES } from "./cues.js";
import { featuresOf } from "./pair-features.js";
import { type PairScores, STEP, scorePair, slotsOf } from "./pair-model.js";
import { PAIR_WEIGHTS } from "./pair-weights.generated.js";
import { clausesOf, type Profile, profileOf } from "./profile.js";
import { standApart } from "./stand-apart.js";

/** The trained model's view of what a statement does to an earlier entry. */
export interface Judgement extends PairScores {
  statement: Statement;
  entry: Entry;
  clause: Profile;
}

const MOST_STATEMENTS = 20;
/** A remark that is this unlikely to matter is not worth retiring. */
const LEAST_SALIENCE = 0.15;
let weights: Int8Array | undefined;

const revisesOf = ({ text, revises }: Statement) => (CUES.plainChange.test(text) ? Math.max(revises, 0.9) : revises);

/** Scores a message against the rules in force and the remarks that share its words, likeliest first. */
export async function judgePairs(candidates: Candidates, all: readonly Statement[]): Promise<Judgement[]> {
  const statements = all.slice(0, MOST_STATEMENTS);
  const recent = await candidates.recent();
  const last = recent.find((entry) => candidates.age(entry) > 0)?.source?.address;
  const lastSaid = recent.filter(({ source }) => source?.address === last);
  const text = statements.map((it) => it.text).join(" ");
  const related = await candidates.remarksAbout(text);
  const entries = [
    ...new Set([...(await candidates.rulesNear(text)), ...lastSaid, ...related, ...(await candidates.nearRules())]),
  ].filter((entry) => /rule|remark/.test(entry.kind) && entry.salience >= LEAST_SALIENCE && candidates.age(entry) > 0);
  if (entries.length === 0) return [];
  weights ??= new Int8Array(Buffer.from(PAIR_WEIGHTS, "base64"));
  const judgements: Judgement[] = [];
  for (const entry of entries) {
    const adjacent = lastSaid.includes(entry);
    for (const clause of clausesOf(profileOf(maskedText(entry)))) {
      const features = featuresOf({
        earlier: clause,
        temporary: entry.details.temporary === true,
        later: statements,
        adjacent,
      });
      const statement = features && statements[features.focus];
      if (statement && !standApart(statement, clause, entry.details.temporary === true))
        judgements.push({
          statement,
          entry,
          clause,
          ...scorePair(weights, slotsOf(features), STEP, revisesOf(statement)),
        });
    }
  }
  return judgements.sort((a, b) => b.retires - a.retires || b.entry.key - a.entry.key);
}
