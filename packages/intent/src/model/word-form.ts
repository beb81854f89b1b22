/** Verbs that open an instruction. A bare one after "never" gives an order, where "never loads" reports a fault. */
const VERBS =
  "abbreviate accept access add address adjust agree allow alter amend analyse analyze annotate answer apologise apologize append apply approve archive arrange ask assign assume attach avoid be begin block book bother break bring build bump buy bypass cache calculate call cancel capitalise capitalize cast catch change charge check choose cite clean clear close collect combine comment commit compare compile configure confirm connect consider consult contact convert cook copy cover create cut debug declare define delete depend deploy describe design disable disclose discuss display do document download draft draw drop duplicate edit email embed enable encrypt end ensure escape exceed exclude execute explain export expose express extend extract fabricate fetch fill filter find finish fix flag focus follow force format forward generate get give go group guess handle hardcode help hide highlight hold implement import improve include increase indent inline insert install introduce invent invite keep label leave let limit link lint list load lock log look lower make mark match mention merge message migrate mix mock modify move mutate name nest notify offer omit open order overwrite parse pass paste patch pay pick pin place plan post prefer prefix prepare present preserve print prioritise prioritize promise propose provide publish pull push put query quote raise read rebase rebuild recommend record reduce refactor refer reformat release rely remind remove rename reorder repeat replace reply report rerun reset respond restart restore return reuse reveal revert review rewrite round run save say schedule search sell send separate serve set share ship show sign simplify skip sort speak specify spell spend split squash start state stay stick stop store submit suggest summarise summarize support suppress swallow swap switch tag take talk tell test think throw touch track translate treat trim trust try turn update upgrade upload use validate verify wait warn wrap write";

let verbs: Set<string> | undefined;

export function isVerb(word: string): boolean {
  verbs ??= new Set(VERBS.split(" "));
  return verbs.has(word);
}

const FUNCTION_WORD =
  /^(?:the|to|of|in|on|at|for|with|from|by|as|into|about|and|or|but|so|not|just|also|then|than|do|does|can|could|will|would|has|have|more|too|up|out)$/;

/** What is left of a word without its meaning: a function word itself, or else a guess at its part of speech. */
export function formOf(word: string): string {
  const code = word.charCodeAt(0);
  if (code >= 0x4e00) return "<han>";
  if (code >= 0x30a1) return "<katakana>";
  if (code < 97 || code > 122 || FUNCTION_WORD.test(word)) return word;
  if (isVerb(word)) return "<verb>";
  return /(?:ing|ed|ly|[^su]s)$/.exec(word)?.[0].replace(/.s$/, "s") ?? "<word>";
}
