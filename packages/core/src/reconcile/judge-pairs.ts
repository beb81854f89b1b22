import type { Entry } from "@cc/context-store";
import type { Statement } from "@cc/intent";
import { maskedText } from "../rules/entry-text.js";
import type { Candidates } from "./candidates.js";
import { featuresOf } from "./pair-features.js";
import { type PairScores, scorePair, slotsOf } from "./pair-model.js";
import { PAIR_WEIGHTS } from "./pair-weights.generated.js";
import { clausesOf, type Profile, profileOf } from "./profile.js";

/** The trained model's view of what a statement does to an earlier entry. */
export interface Judgement extends PairScores {
  statement: Statement;
  entry: Entry;
  clause: Profile;
}

const MOST_STATEMENTS = 20;
/** A remark that is this unlikely to matter is not worth retiring. */
const LEAST_SALIENCE = 0.1;
let weights: Int8Array | undefined;

/** Scores a message against the rules in force and the remarks that share its words, likeliest first. */
export async function judgePairs(candidates: Candidates, all: readonly Statement[]): Promise<Judgement[]> {
  const statements = all.slice(0, MOST_STATEMENTS);
  const recent = await candidates.recent();
  const related = await candidates.remarksAbout(statements.map(({ text }) => text).join(" "));
  const entries = [...new Set([...(await candidates.rules()), ...recent, ...related])].filter(
    (entry) => /rule|remark/.test(entry.kind) && entry.salience >= LEAST_SALIENCE && candidates.age(entry) > 0,
  );
  if (entries.length === 0) return [];
  weights ??= new Int8Array(Buffer.from(PAIR_WEIGHTS, "base64"));
  const later = statements.map(({ text }) => profileOf(text));
  const lastSaid = recent.find((entry) => candidates.age(entry) > 0)?.source?.address;
  const judgements: Judgement[] = [];
  for (const entry of entries) {
    const adjacent = lastSaid !== undefined && entry.source?.address === lastSaid;
    for (const clause of clausesOf(profileOf(maskedText(entry)))) {
      const features = featuresOf({ earlier: clause, temporary: entry.details.temporary === true, later, adjacent });
      const statement = features && statements[features.focus];
      if (statement) judgements.push({ statement, entry, clause, ...scorePair(weights, slotsOf(features)) });
    }
  }
  return judgements.sort((a, b) => b.retires - a.retires || b.entry.key - a.entry.key);
}
