import { isClass, type Reading } from "./read-words.js";

/** A clause with what stands around it. */
export interface ClauseContext {
  reading: Reading;
  before?: Reading | undefined;
  after?: Reading | undefined;
  heading?: Reading | undefined;
  listed: boolean;
}

const bucket = (count: number) => Math.round(Math.log2(count + 1) * 1.5);
const classesOf = (reading?: Reading) => [...new Set(reading?.tags.filter(isClass))];
const OPENERS = new Set(["OK", "PLEASE", "ACTUALLY", "and", "also", "but", "so", "just", "then", "btw", ",", "-", "!"]);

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

/** What decides a clause's kind. */
export function clauseFeatures({ reading, before, after, heading, listed }: ClauseContext): string[] {
  const tags = core(reading);
  const classes = classesOf(reading);
  const features = ["bias", `length ${bucket(tags.length)}`];
  addGrams(features, "w", reading.words, 2);
  addGrams(features, "t", tags, 3);
  addEdges(features, "t", tags);
  addEdges(features, "w", reading.words);
  for (const word of reading.words)
    if (word.length > 5) features.push(`stem ${word.slice(0, 5)}`, `end ${word.slice(-3)}`);
  classes.forEach((first, index) => {
    features.push(`class ${first}`, `opens ${tags[0]} ${first}`);
    for (const second of classes.slice(index + 1, index + 6)) features.push(`pair ${first} ${second}`);
  });
  for (const name of classesOf(before)) features.push(`before ${name}`);
  for (const name of classesOf(after)) features.push(`after ${name}`);
  for (const name of classesOf(heading)) features.push(`heading ${name}`);
  if (listed) features.push("listed");
  return features;
}

/** What decides whether a sentence falls into two clauses at `joint`. */
export function jointFeatures(left: Reading, joint: string, right: Reading): string[] {
  const mark = joint.trim().toLowerCase();
  const [leftTags, rightTags] = [core(left), core(right)];
  const features = ["bias", `joint ${mark}`, `left ${bucket(leftTags.length)}`, `right ${bucket(rightTags.length)}`];
  addEdges(features, "l", leftTags);
  addEdges(features, "r", rightTags);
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
  const features = ["bias", `length ${bucket(size)}`, `pasted ${pasted}`, `kinds ${[...new Set(kinds)].sort()}`];
  features.push(`first ${kinds[0]}`, `last ${kinds.at(-1)}`);
  for (const { reading, kind } of clauses) {
    const tags = core(reading);
    features.push(`kind ${kind}`, `${kind} opens ${tags[0]}`, `${kind} ends ${tags.at(-1)}`);
    addGrams(features, "w", reading.words, 1);
    addGrams(features, "t", tags, 2);
  }
  return features;
}
