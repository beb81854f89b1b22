/** Wording that tells how a statement bears on others. Each is the source of a pattern, for text in lower case. */
export interface Cues {
  /** May mark a change, or only the start of something new. */
  change: string;
  /** Leaves no doubt that something changes. */
  plainChange: string;
  /** Opens an order that sets how things are done, as "switch" does and "write" does not. */
  sets: string;
  /** Opens a report of how things are, which tells nobody what to do. */
  reports: string;
  /** Adds to what holds, and takes nothing away. */
  addition: string;
  /** Takes something back, or says that it is no longer needed. */
  lift: string;
  permit: string;
  negation: string;
  /** Looks like a negation, and sets a limit or stresses a duty. */
  falseNegation: string;
  atLeast: string;
  atMost: string;
  /** Takes back every instruction. */
  dropRules: string;
  /** Takes back the work too. */
  dropAll: string;
  exception: string;
  condition: string;
  once: string;
  goAhead: string;
  /** Asks to take up an earlier conversation. */
  resumes: string;
  /** A hold on all changes. */
  holdsAll: string;
  forNow: string;
  /** A hold that says when it ends. */
  ownEnd: string;
  /** Means another time on another day. */
  dated: string;
  /** Turns to another piece of work. */
  newWork: string;
  /** Says what the user would like to happen. */
  wish: string;
  /** Names the making of something. */
  builds: string;
  fresh: string;
  /** Opens with a word that stands for the work in hand. */
  leansBack: string;
  /** Accepts the last piece of work. */
  accept: string;
  /** Opens an order that is over in one step and works towards nothing. */
  chore: string;
  /** Asks for one new thing. The rest of its words say what that is about, and bind nobody. */
  commission: string;
  /** Opens an order that changes no file. */
  inspect: string;
  /** Points at something that the other side said. */
  refers: string;
}

/** What a language contributes to comparing two statements. */
export interface Wording {
  /** Matches a text that may be in this language. */
  script: RegExp;
  cues: Cues;
  /** Words with which people give, change or lift an instruction. They say nothing about what it is for. */
  filler: string;
  /** Each line's words count as its first. */
  synonyms: string;
  /** Patterns whose first group is: what is turned down, where it applies, the thing to use, the order's verb. */
  rejected: string;
  scope: string;
  choice: string;
  verb: string;
  /** Where one phrase ends, and where a second instruction begins. */
  phraseEnd: string;
  conjunction: string;
  /** Small words that turn a statement into another. */
  signs: string;
  /** The words for 1, 2, 3 and so on. */
  numbers: string[];
  /** What follows a number, by the kind of amount. */
  units: Record<"time" | "size" | "money" | "percent", string>;
  date: string;
  /** Properties of which one value holds at a time. Values stand in the same order in every language. */
  options: Record<string, string>;
}

/** The turns of phrase that a language has for each purpose. They are matched against text in lower case. */
export interface RuleCues {
  /** A line which says that someone else's text follows. */
  announces: RegExp[];
  /** The first line of a mail. */
  opensMail: RegExp[];
  /** Says outright that an instruction stands: "from now on", "in all your replies". */
  standing: RegExp[];
  /** Says outright that it holds in other conversations too. */
  forGood: RegExp[];
  /** An order with "always" or "never". */
  absolute: RegExp[];
  /** Any other ban, obligation or limit. It may be meant for one feature or one turn. */
  order: RegExp[];
  /** Says how a whole kind of thing is done, with no word of duty: "use tabs in Makefiles". */
  convention: RegExp[];
  /** Speaks of instructions, and gives none: "stick to these conventions". */
  aboutRules: RegExp[];
  /** Points at the work in hand. */
  points: RegExp[];
}
