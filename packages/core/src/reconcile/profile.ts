import { tokenize } from "@cc/tfidf";
import { CUES } from "./cues.js";
import { findElements } from "./options.js";
import { blank, findValues, fold, type Value } from "./values.js";
import { IMPLIED, subjectTerm } from "./vocabulary.js";

export interface Term {
  term: string;
  /** It stands in a phrase that limits where the statement applies, as in "in tests". */
  scope: boolean;
  /** The term that it stands right before, as "API" does in "the API timeout". */
  modifies?: string;
}

/** What a statement is about, and what it says of that. */
export interface Profile {
  text: string;
  subject: Map<string, Term>;
  values: Value[];
  /** The terms and value keys that it turns away from, as in "instead of X". */
  rejected: Set<string>;
  elements: Set<string>;
  negative: boolean;
  start: number;
  end: number;
  /** Its clauses, when several are instructions of their own. */
  parts: Profile[];
}

/** A longer statement is an essay, and its start tells its subject. */
const LONGEST = 600;
const CACHE_SIZE = 4000;

const REASON =
  /(?<=.{12})(?:\b(?:because|since|so that|as (?:it|this|they)|which (?:helps|makes|is)|in order to|to (?:keep|make|help|ensure|maintain|improve|avoid)|for (?:better|consistency|clarity|readability)|(?:this|it) (?:helps|will|makes))\b|因为)[^\u00b7]*$/;
const REJECTED =
  /\b(?:instead of|rather than|in place of|as opposed to|no longer|(?<=, ?|and |but )not|(?<=(?:switch|mov|migrat|chang|went|go)\w{0,3} (?:\S+ ){0,4})from|(?<=prefer\b.{1,40})over|replace)\b(.{1,50}?)(?=[,;]|\.(?: |$)| (?:to|with|for|in|when|and|but|use|we|i|please|from)\b|$)|([^、,。はを]{1,20})(?:ではなく|じゃなく|の代わりに|[をは]やめて(?=.{3})|から(?=.{1,20}[にへ](?:変|切|移|乗)))|(?:而不是|不再用|不用(?=.{1,20}[改换])|[从把](?=.{1,20}[改换]))([^,。改换了]{1,20})/g;
const SCOPE =
  /\b(?:in|inside|for|(?<!now |here )on|when|whenever|during|if|except|unless) (?!now|the future|addition|general|fact).{1,40}?(?=[,;:]|\.(?: |$)| (?:is|are|to|should|must|use|always|never|with)\b|$)|[^、,。]{1,20}(?:では(?!な)|の場合|のとき|の時|には|だけは)|在[^,。]{1,20}?[里中时上]/g;
const PROVISO = /\b(?:if|unless|when|whenever|until) [^,]{1,80}(?:,|$)/g;
const CLOSE_GAP = /^(?:[ の的はが]|'s|must|should|can|will|is|are|always|never|only|now){0,8}$/;
const JOINT = /[,;] (?:and |but )?| and | but |[、;]|,(?!\d)/g;
const INSTRUCTS =
  /\b(?:must|should|always|never|needs?|don'?t|do not|only|keep|use|no)\b|必[ず须]|禁止|統一|统一|ないで|[不都][要能许得]|(?:で|して|ください|こと)。?$/;
const CONDITION =
  /^(?:when(?:ever)?|if|in case|unless|except|before|after|until|even|如果|除)|(?:場合は?|なら|たら|ときは?|時は?|的话|的时候)$/;

const rangesOf = (text: string, pattern: RegExp) =>
  Array.from(text.matchAll(pattern), (match) => [match.index, match.index + match[0].length] as const);
const inside = (ranges: readonly (readonly [number, number])[], at: number) =>
  ranges.some(([start, end]) => start <= at && at < end);

/** An option inside a scope phrase says where a statement applies, unless it is all that the statement says. */
function splitValues(all: Value[], scopes: ReturnType<typeof rangesOf>): Value[] {
  const placing = ({ kind, start }: Value) =>
    inside(scopes, start) &&
    /^(?:programming language|environment|data format|document format|literal|ui framework|database)$/.test(kind);
  return all.every(placing) ? all : all.filter((value) => !placing(value));
}

function build(text: string, start: number, end: number): Profile {
  const folded = blank(fold(text.slice(0, end)), 0, start);
  const scopes = rangesOf(folded, SCOPE);
  const turnedDown = rangesOf(folded, REJECTED);
  const found = findValues(blank(text.slice(0, end), 0, start), folded);
  const values = splitValues(
    found.filter((value) => !inside(turnedDown, value.start)),
    scopes,
  );
  const rejected = new Set(found.filter((value) => inside(turnedDown, value.start)).map(({ key }) => key));

  const closed = found.filter((value) => !value.open && (values.includes(value) || rejected.has(value.key)));
  const rest = closed.reduce((left, value) => blank(left, value.start, value.end), folded).replace(REASON, "");
  const implied = new Set(values.flatMap(({ kind }) => IMPLIED[kind] ?? []));
  const subject = new Map<string, Term>();
  let previous: { term: Term; end: number } | undefined;
  let at = 0;
  for (const word of tokenize(rest.replaceAll("\u00b7", " "))) {
    const index = Math.max(at, rest.indexOf(word, at));
    at = index + word.length;
    const key = subjectTerm(word);
    if (key === undefined || implied.has(key)) continue;
    if (inside(turnedDown, index)) rejected.add(key);
    else if (!subject.has(key)) {
      const term = { term: key, scope: inside(scopes, index) };
      if (previous && CLOSE_GAP.test(rest.slice(previous.end, index))) previous.term.modifies = key;
      subject.set(key, term);
      previous = { term, end: at };
    }
  }
  const claim = turnedDown.reduce((left, range) => blank(left, ...range), folded).replace(REASON, "");
  return {
    text: text.slice(start, end),
    subject,
    values,
    rejected,
    elements: new Set(findElements(rest).map(({ key }) => key)),
    negative: CUES.negation.test(claim.replace(CUES.falseNegation, "").replace(PROVISO, "")),
    start,
    end,
    parts: [],
  };
}

function partsOf(text: string, whole: Profile): Profile[] {
  const values = whole.values.filter(({ open }) => !open);
  const folded = fold(text);
  const instructs = (start: number, end: number) =>
    values.some((value) => value.start >= start && value.end <= end) || INSTRUCTS.test(folded.slice(start, end));
  const parts: Profile[] = [];
  let start = 0;
  for (const [from, to] of rangesOf(folded, JOINT)) {
    const condition = CONDITION.test(folded.slice(start, from)) || CONDITION.test(folded.slice(to));
    if (condition || !instructs(start, from) || !instructs(to, text.length)) continue;
    parts.push(build(text, start, from));
    start = to;
  }
  return parts.length > 0 ? [...parts, build(text, start, text.length)] : [];
}

const cache = new Map<string, Profile>();

export function profileOf(statement: string): Profile {
  const text = statement.slice(0, LONGEST);
  let profile = cache.get(text);
  if (!profile) {
    profile = build(text, 0, text.length);
    profile.parts = partsOf(text, profile);
    if (cache.size >= CACHE_SIZE) cache.clear();
    cache.set(text, profile);
  }
  return profile;
}

/** A profile's clauses, or itself when it has only one. */
export const clausesOf = (profile: Profile): Profile[] => (profile.parts.length > 0 ? profile.parts : [profile]);
