import { isClass, type Reading } from "./read-words.js";
import { formOf } from "./word-form.js";

/** A clause with what stands around it. */
export interface ClauseContext {
  reading: Reading;
  /** The clause before it. */
  before?: Reading | undefined;
  heading?: Reading | undefined;
  listed: boolean;
  opensSentence: boolean;
  /** Whether its sentence ends in a question mark. */
  asked: boolean;
  /** How many clauses the message has. */
  among: number;
}

/** A comma, a dash or a joining word, with the text on each side. */
export interface Sides {
  left: Reading;
  mark: string;
  right: Reading;
}

export const bucket = (count: number) => Math.round(Math.log2(count + 1) * 1.5);
const classesOf = (reading?: Reading) => [...new Set(reading?.tags.filter(isClass))];
const OPENERS = new Set(["OK", "PLEASE", "ACTUALLY", "and", "also", "but", "so", "just", "then", "btw", ",", "-", "!"]);

const VERB_CLASSES = new Set(["USE", "KEEP", "TOUCH", "MAKE", "ALTER", "FIX", "SHOW", "RUN", "ASK"]);
const NOUN_CLASSES = new Set(["TOOL", "WIDGET", "UNITS", "<path>", "<mention>", "<code>", "<name>", "<term>"]);
/** The classes that order or only describe, according to the word next to them. */
const GOVERNING = new Set(["ALWAYS", "NEVER", "DONT", "MUST", "MUSTNT", "AVOID", "ONLY", "NO"]);
/** The classes that change the sense of a whole clause, wherever they stand in it. */
const COLOURING = new Set(["ALWAYS", "NEVER", "DONT", "FUTURE", "NOW", "CHANGED", "MAY"]);
/** The classes in one sentence that bear on the next. */
const ANNOUNCING = new Set(["NORM", "REMEMBER", "FUTURE", "FOREVER", "ACTUALLY", "CANCEL", "EARLIER", "AGAIN", "NOW"]);

/** The tags from the first word that carries meaning to the last, without greetings and closing marks. */
function core({ tags }: Reading): string[] {
  const start = tags.findIndex((tag) => !OPENERS.has(tag));
  const end = tags.findLastIndex((tag) => tag !== "." && tag !== "!");
  return tags.slice(Math.max(start, 0), end + 1);
}

function addGrams(features: string[], prefix: string, items: string[], longest: number): void {
  for (let start = 0; start < items.length; start++) {
    let gram = prefix;
    for (let end = start; end < items.length && end < start + longest; end++) {
      gram += ` ${items[end]}`;
      features.push(gram);
    }
  }
}

function addEdges(features: string[], prefix: string, items: string[]): void {
  for (let length = 1; length <= 3 && length <= items.length; length++) {
    features.push(`${prefix}^ ${items.slice(0, length).join(" ")}`, `${prefix}$ ${items.slice(-length).join(" ")}`);
  }
}

/** The shape of a clause: classes of grammar stay, other words give way to their form, and repeats fall together. */
function skeleton(tags: string[]): string[] {
  return tags
    .map((tag) => (VERB_CLASSES.has(tag) ? "<verb>" : NOUN_CLASSES.has(tag) ? "<word>" : formOf(tag)))
    .filter((form, index, forms) => form !== forms[index - 1]);
}

/** What decides a clause's kind. */
export function clauseFeatures({
  reading,
  before,
  heading,
  listed,
  opensSentence,
  asked,
  among,
}: ClauseContext): string[] {
  const tags = core(reading);
  const forms = skeleton(tags);
  const classes = classesOf(reading);
  const features = [`length ${bucket(tags.length)}`, `among ${bucket(among)}`, `asked ${asked}`, `listed ${listed}`];
  addGrams(features, "w", reading.words, 2);
  addGrams(features, "t", tags, 2);
  addEdges(features, "t", tags);
  addEdges(features, "w", reading.words);
  features.push(`opens ${forms[0]}`);
  forms.forEach((form, index) => {
    if (GOVERNING.has(form))
      features.push(`governs ${form} ${forms[index + 1]}`, `governed ${forms[index - 1]} ${form}`);
  });
  for (const word of reading.words) if (word.length > 5) features.push(`stem ${word.slice(0, 5)}`);
  for (const name of classes) {
    features.push(`class ${name}`);
    if (COLOURING.has(name)) for (const other of classes) if (other !== name) features.push(`pair ${name} ${other}`);
  }
  for (const name of classesOf(before)) {
    if (!opensSentence || ANNOUNCING.has(name)) features.push(`before ${opensSentence} ${name}`);
  }
  for (const name of classesOf(heading)) features.push(`heading ${name}`);
  return features;
}

/** What decides whether a sentence falls into two clauses at `joint`. */
export function jointFeatures({ left, mark: joint, right }: Sides): string[] {
  const mark = joint.trim().toLowerCase();
  const [leftTags, rightTags] = [core(left), core(right)];
  const features = [`joint ${mark}`, `left ${bucket(leftTags.length)}`, `right ${bucket(rightTags.length)}`];
  addEdges(features, "l", leftTags);
  addEdges(features, "r", rightTags);
  addEdges(features, "lf", skeleton(leftTags));
  addEdges(features, `rf ${mark}`, skeleton(rightTags));
  features.push(`last ${left.words.at(-1)}`, `first ${right.words[0]}`, `both ${leftTags[0]} ${rightTags[0]}`);
  features.push(`${mark} before ${rightTags[0]}`, `${mark} after ${leftTags.at(-1)}`, `${mark} from ${leftTags[0]}`);
  for (const name of classesOf(left)) features.push(`in left ${name}`);
  for (const name of classesOf(right)) features.push(`in right ${name}`);
  return features;
}

/** What decides a message's intents: its words, and the kinds of its clauses. */
export function messageFeatures(clauses: { reading: Reading; kind: string }[], pasted: boolean): string[] {
  const kinds = clauses.map(({ kind }) => kind);
  const size = clauses.reduce((sum, { reading }) => sum + reading.tags.length, 0);
  const features = [`length ${bucket(size)}`, `pasted ${pasted}`, `kinds ${[...new Set(kinds)].sort()}`];
  features.push(`first ${kinds[0]}`, `last ${kinds.at(-1)}`);
  for (const { reading, kind } of clauses) {
    const tags = core(reading);
    features.push(`kind ${kind}`, `${kind} opens ${tags[0]}`, `${kind} ends ${tags.at(-1)}`);
    addGrams(features, "w", reading.words, 1);
    addGrams(features, "t", tags, 2);
  }
  return features;
}
