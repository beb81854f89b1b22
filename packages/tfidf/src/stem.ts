import { stemmer } from "stemmer";

/** Each group is a base form and the forms that no suffix rule leads back to it. */
const IRREGULAR = `become became|begin began begun|break broke broken|bring brought|build built|buy bought|catch caught
|child children|choose chose chosen|come came|draw drew drawn|drink drank|drive drove driven|eat ate eaten|fall fell fallen
|feed fed|feel felt|fight fought|find found|fly flew flown|foot feet|forget forgot forgotten|get got gotten|give gave given
|go went gone goes|grow grew grown|hear heard|hide hid hidden|hold held|keep kept|know knew known|lead led|lose lost
|make made|man men|mean meant|meet met|mouse mice|pay paid|person people|ride rode ridden|run ran|say said|see saw seen
|sell sold|send sent|shoot shot|sing sang sung|sit sat|sleep slept|speak spoke spoken|spend spent|stand stood
|swim swam|take took taken|teach taught|tell told|think thought|throw threw thrown|understand understood|wear wore worn
|win won|woman women|write wrote written|index indices|add added adding|bus buses|cry cried cries|die died dies dying
|dry dried|fly flies|fry fried|tie tied ties|try tried tries|knife knives|shelf shelves|tooth teeth|wife wives`;

const BASE_FORMS = new Map(
  IRREGULAR.split("|").flatMap((group) => {
    const [base = "", ...forms] = group.trim().split(" ");
    return forms.map((form) => [form, base] as const);
  }),
);

/** Words whose stem would be that of an unrelated word, as "anime" and "animal" both give "anim". */
const KEPT = /^(?:news$|anime$|animat|organic|universit|generat|generic|communit|experiment|producti|business)/;

const MOST_REMEMBERED = 20_000;
const remembered = new Map<string, string>();

/** Letters that Unicode does not split into a base and an accent, as people type them without. */
const PLAIN: Record<string, string> = {
  đ: "d",
  ð: "d",
  ħ: "h",
  ı: "i",
  ł: "l",
  ø: "o",
  ß: "ss",
  æ: "ae",
  œ: "oe",
  þ: "th",
  ς: "σ",
};
/** Accents, and the vowel marks that Hebrew and Arabic mostly leave out. */
const MARKS = /[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u064b-\u065f]/g;

function withoutAccents(term: string): string {
  if (!/[\u00c0-\u06ff\u1e00-\u1fff]/.test(term)) return term;
  const bare = term.normalize("NFD").replace(MARKS, "").normalize("NFC");
  return Array.from(bare, (letter) => PLAIN[letter] ?? letter).join("") || term;
}

function findStem(term: string): string {
  const word = withoutAccents(term);
  if (!/^[a-z]{3,}$/.test(word)) return word;
  return KEPT.exec(word)?.[0] ?? stemmer(BASE_FORMS.get(word) ?? word);
}

/** The stem of an English word. Any other term only loses its accents. */
export function stem(term: string): string {
  let found = remembered.get(term);
  if (found === undefined) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    found = findStem(term);
    remembered.set(term, found);
  }
  return found;
}
