import { hasCue } from "../model/cues.js";
import { meaningOf } from "../relate/meaning.js";
import type { Clause } from "./find-clauses.js";

/** How plainly a clause's wording makes it a rule, from most to least. */
export type RuleForm = "standing" | "absolute" | "order" | "convention" | "longOrder" | "bare" | "none";

const MAX_LENGTH = 400;
/** In a longer message, bans and obligations mostly describe one feature or limit one turn. */
const SHORT = { clauses: 3, length: 160 };
/** Classes that tie the words to this turn, report something, or lift an instruction. */
const PASSING = new Set(["NOW", "UNTIL", "SEEMS", "MAY", "CANCEL"]);

/** Speaks of rules, and does not go on to state one. */
export const onlyAnnounces = (text: string) => hasCue("aboutRules", text) && !/(?:: |：|—)\S.{8}/.test(text);

export function ruleForm({ text, leads, reading: { tags }, asked, among }: Clause): RuleForm {
  // A line that ends in a colon only introduces its rules.
  if (text.length > MAX_LENGTH || /[:：]\**$/.test(text)) return "none";
  if ((asked && !tags.includes("CANYOU")) || onlyAnnounces(text)) return "none";
  if ([text, ...leads].some((words) => hasCue("standing", words) || hasCue("forGood", words))) return "standing";
  if (tags.some((tag) => PASSING.has(tag))) return "none";
  if (hasCue("absolute", text)) return "absolute";
  // In the reason that follows an order, "it" stands for what the order names.
  const [head = text] = text.split(/(?<=\w{3}.{15,})(?:, (?=the |it |they )| because | since )/);
  if (asked || (hasCue("points", head) && (among > 1 || meaningOf(text).terms.length === 0))) return "none";
  const short = among <= SHORT.clauses && text.length <= SHORT.length;
  if (hasCue("order", text)) return short ? "order" : "longOrder";
  if (hasCue("convention", text)) return short ? "convention" : "longOrder";
  return short ? "bare" : "none";
}
