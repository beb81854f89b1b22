import type { Wording } from "../wording.js";

const words = (source: string) => `\\b(?:${source.replaceAll("'", "['’]?")})\\b`;
const LEAD =
  "^\\W*(?:(?:ok|okay|so|now|and|but|then|also|no|actually|please|pls|just|let'?s|(?:can|could|would) you|(?:i|we)(?:['’]?d)? (?:want|need|like|would like)(?: you)? to|go ahead and)\\W+){0,4}";
const opens = (source: string) => LEAD + words(source);
const RULES =
  "rules?|constraints?|instructions?|restrictions?|requirements?|guidelines?|directives?|preferences?|directions";
const PLURAL = RULES.replaceAll("?", "");
const EARLIER = "previous|previously|earlier|prior|above|preceding|former";
const WHICH = "of|the|my|our|your|these|those|other|current|existing|old|active|given|stated|mentioned|set|and";
/** These verbs are said of instructions. The next ones are said of a database's constraints as well. */
const FORGET = "(?:forget|scratch|scrap|disregard|ignore|abandon|(?:set|put) aside|stop following)(?: about)?";
const REMOVE = "(?:drop|discard|clear|reset|cancel|remove|erase|ditch|lift|replace|override|throw (?:out|away))";
const TO_YOU = "(?:(?:from now on|going forward|from here on|you (?:can|may|should)|wait)\\W+){0,2}(?:please )?";
const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?";

export const english: Wording = {
  script: /[a-z]/i,
  cues: {
    change: words(
      "now|new|going forward|moving forward|from here|henceforth|from this point|updated?|rather|after all",
    ),
    plainChange: words(
      "actually|instead|(?:chang|switch|mov|renam|reschedul|migrat|updat|revis)(?:e|ed|ing)?(?! on\\b)(?: \\S+){0,7} to|switch(?:ed|ing)?|(?:has|have) changed|replace[sd]?|make (?:it|that|them)(?! (?:more|less|work|eas\\w+))|(?:is|are|be|should|must) now|now (?:use|must|should|want|prefer)|rais(?:e|ed)|lower(?:ed)?|increased?|decreased?|reduced?|bump(?:ed)?|extend(?:ed)?|slipped|correction|second thoughts?|i meant|changed? (?:my mind|of plans?)|no longer|no more(?! than)|any ?more|stop \\w+ing|quit \\w+ing",
    ),
    sets: opens(
      "use|switch|change|make (?:it|that|them|your)|your \\w+ (?:should|must|needs? to)|set|keep|limit|cap|raise|lower|increase|decrease|reduce|bump|extend|stop|quit|prefer|go with|stick|from now|going forward|instead of|replace (?:the|that|my)(?: \\w+)? (?:rule|constraint|instruction)|don't|do not|never|always",
    ),
    reports: opens(
      "this(?! time)|that|these|it|there|you(?! (?:can|may|should|must|need|have to|don))|i (?:see|get|got|noticed)",
    ),
    addition: words("also|too(?=\\W*$)|as well|in addition|additionally|one more"),
    lift: words(
      `(?<!n't |not |never )(?:forget|disregard)|scratch (?:that|this|the)|scrap (?:that|this|the)|never ?mind|nvm|ignore (?:what|my|that|this)|(?:drop|remove|lift|lifting|cancel|ditch|withdraw|ignore|stop following) (?:the|that|this|my|our)(?: \\S+){0,5} (?:${RULES}|ban|limit)|take (?:that|it)(?: \\w+){0,2} back|no longer (?:need|appl|matter|requir|ha|necessar|hold)\\w*|is lifted|no need|(?:don't|doesn't|do not|does not) (?:need|have|matter|apply|care|bother)[^.]{0,80}any ?more|you (?:don't|do not) (?:need|have) to|you (?:can|may) (?:stop|skip|drop|ignore)`,
    ),
    permit: words(
      "you (?:can|may)(?= (?!not|only|never))|feel free|(?:is|are|it's|that's) (?:now |totally |all )?(?:fine|ok|okay|allowed|permitted|fair game)|(?:ok|okay|fine|allowed|free) to",
    ),
    negation: words(
      "don't|do not|never|not|no|avoid|stop|quit|cannot|can't|won't|shouldn't|mustn't|hate|dislike|refrain|forbidden|banned|off[- ]limits|(?:stay|keep) (?:out|away|off)|hands off|leave[^.]{1,60}(?:alone|untouched|out)",
    ),
    falseNegation: `^\\W*no[,.!]|${words("(?:no|not|never|don't)(?: \\w+){0,2} (?:(?:more|less|fewer|longer|later) than|exceed|over|above|forget)")}`,
    atLeast: words("at least|minimum|min|no (?:less|fewer) than|(?:stay|be|keep \\w+) (?:above|over)"),
    atMost: words(
      "at most|maximum|max|under|below|within|up to|no (?:more|longer) than|exceed|limit(?:ed)?|cap(?:ped)?",
    ),
    dropRules: [
      `${LEAD}${TO_YOU}${FORGET} (?:(?:all|every|any)(?: (?:${WHICH}|${EARLIER})){0,5} (?:${RULES})|(?:\\w+ )?(?:${EARLIER})(?: \\w+)? (?:${PLURAL})|(?:the|my|those) (?:${PLURAL})(?= (?:i|so far|above|given|before|earlier))|everything (?:i|we)\\S*(?: have)? (?:said|told|asked))\\b(?! (?:about|on|regarding|for|in (?!this (?:chat|conversation|session|thread))))`,
      `${LEAD}${TO_YOU}${REMOVE} (?:all )?(?:of )?(?:the )?(?:my|${EARLIER})(?: \\w+){0,2} (?:${PLURAL})\\b(?! (?:about|on|regarding|for|in|from))`,
      words(
        `(?:all|none of)(?: (?:the|my|of|${EARLIER})){1,4} (?:${PLURAL}) (?:no longer appl\\w+|appl\\w+ any ?more|are (?:now )?(?:void|cancell?ed|lifted|dropped))`,
      ),
    ].join("|"),
    dropAll: `${LEAD}${TO_YOU}(?:${FORGET} (?:all (?:of )?(?:this|that|it|the above)|it all|everything(?: (?:above|so far|before))?)|start (?:all )?(?:over|afresh|from scratch))(?= *(?:[,.;:!—-]|$|and\\b))`,
    exception: words("except|unless|apart from|other than|exception"),
    condition: words("if|when|whenever|unless|until|except|only|once|as long as|provided|before|after|while|without"),
    once: words("this (?:once|time|one)|just once|one[- ]off|as an exception|just for (?:this|now|today)"),
    resumes: words(
      "continu(?:e|ing)|resum(?:e|ing)|carry(?:ing)? on|go on|keep going|pick(?:ing)?(?: \\w+){0,2} up|tak(?:e|ing) over|left off|(?:back to|finish)[^.]{0,40}(?:last|previous|earlier|yesterday|we were)",
    ),
    goAhead: words(
      "go ahead|go for it|proceed|(?:implement|build|do|ship|apply|code|execute|fix) (?:it|that|this|them|the (?:plan|changes?|fix))|make the (?:fix|changes?)|start (?:coding|implementing|building)|approved|lgtm|green light",
    ),
    holdsAll: words(
      "(?:just|only) (?:plan|explain|look|read|investigate|analy[sz]e|discuss|tell|answer|review|ask\\w*|propose|outline)|plan (?:only|first)|read[- ]only|(?:no|don't|do not|without)(?: \\w+){0,2} (?:cod(?:e|ing)|changes|implement\\w*|anything|edits|any files?)(?! (?:in|inside|under|outside|from|to|that|comments?|blocks?) )|(?:change|edit|touch|modify|write) no(?:thing)?(?! (?:in|inside|under) )",
    ),
    forNow: words("for now|for the (?:moment|time being)|until|yet|temporarily"),
    ownEnd: words("until|till|while|before (?:i|we)|today|tonight|this (?:week|month|sprint|weekend)"),
    dated: words(
      "today|tonight|tomorrow|yesterday|(?:this|next|last) (?:week|weekend|month|sprint|year|morning|afternoon|evening|\\w+day)|(?:until|till|by|before) \\w+day|in \\w+ (?:days|weeks|hours)",
    ),
    newWork: words(
      "^\\W*next(?=[,:]| (?:i|we|let|up))|(?:next|new|another|different) (?:thing|task|topic|step|goal|job|problem|issue|feature)(?=[,:.]| is| we| i)|mov(?:e|ing) on(?= to|[,:.])|now (?:let's|i want to|i'd like to|i would like to) (?:build|work|start|tackle|write|create|implement|set up)|now on to|let's (?:now )?(?:work on|tackle|turn to|focus on|start (?:on|working))|(?:switch|chang)\\w* (?:gears|topics?)|unrelated(?=[,:])",
    ),
    wish: words("let's|(?:i|we)(?:'d| would)? (?:want|like|need|wanna) to"),
    builds: words(
      "(?:creat|build|implement|refactor|migrat|design|develop|writ|convert|integrat)\\w*|add(?:ing)?|set ?up|port",
    ),
    fresh: words("new"),
    leansBack: "^\\W*(?:\\w+\\W+){0,4}(?:it|that|this|those|them)\\b",
    accept: words(
      "(?<!n't |not )(?:(?:that|it|this)(?: all)? (?:works|worked|did it|fixed it)|works (?:now|great|fine|well)|looks (?:good|great)|that's (?:done|it|finished|sorted)|all done)|^\\W*(?:perfect|great|nice|excellent)",
    ),
    chore: opens(
      "delete|remove|reset|clear|wipe|drop|run|rerun|restart|stop|kill|commit|push|pull|merge|rebase|revert|undo|install|uninstall|rename|open|close|show|list|print|try|retry|continue|check|bump|deploy",
    ),
    commission: opens(
      "(?:write|draft|compose|create|make|prepare|generate|outline|give|put together)(?: me| us| up)? (?:an?|some)(?! (?:rule|habit|note|point)\\b)",
    ),
    inspect: opens(
      "explain|tell|show|list|describe|look|read|check|review|investigate|find|think|compare|plan|propose|suggest|summari[sz]e",
    ),
    refers: words(
      "(?:do|doing|run|repeat|use|follow) (?:this|that|so|the same)(?= *(?:[,.!]|$|after|before|every|each|when|again|from|for|in\\b|on\\b|always|automatically))|(?:like|exactly like) (?:this|that)|(?:this|that|the same) way",
    ),
  },
  filler: `always never use keep make sure ensure want need like prefer rather instead actually now new old please
    remember forget note rule convention guideline standard practice policy instruction requirement restriction ban
    constraint going forward onward henceforth future anymore longer still already earlier previous previously said told
    mentioned asked say change switch update move set put place store get go let try stick follow adopt apply every
    everywhere anywhere anything everything something thing stuff way one team project codebase repo time limit cap
    maximum max minimum min exceed within least less fewer length size number amount total value raise lower increase
    decrease reduce bump extend lift cancel scratch scrap disregard ignore mind fine allowed allow permitted free feel
    avoid stop quit without refrain forbidden alone untouched away important good great better best well right sorry wait
    last thanks alright hey btw however finally additionally regarding thought think decided mean correction back take
    replace require ahead able necessary matter care give stay strictly consistently currently default whenever per via
    point exactly`,
  synonyms: `touch edit modify alter
    reply answer respond response speak talk
    folder directory dir
    dependency dep library lib package
    doc documentation
    db database
    indent indentation
    add include write insert introduce
    cite citation
    budget spend
    deadline due
    config configuration`,
  rejected: `\\b(?:instead of|rather than|in place of|(?<=\\w,? )(?:and |but )?not(?<=(?:,|and|but) not)|(?<=\\b(?:switch|chang|mov|migrat|updat|rais|lower|increas|reduc)\\w*(?: \\S+){0,4} )from(?! now| here)|replace(?=.{1,120} with ))\\s+((?:(?! to |(?<!ing) with | for | from now| use )[^,;:]){1,120})`,
  scope:
    "\\b(?:for|in|inside|on|when|to|during)\\s+((?:(?! (?:for|in|on|to|with|must|should|is|are|you|we|use) )[^,;.]){1,60})",
  choice:
    "\\b(?:us(?:e|ing)|prefer|(?:switch|mov|migrat|chang)\\w*(?: \\S+){0,4}? to|go with|stick (?:to|with))\\s+(?:only |the |an? )?([\\w@][\\w@.+#/-]*)",
  verb: `${LEAD}(?:(?:always|never|ever|don['’]?t|do not|stop|avoid|you|we|can|may|must|should|not|no longer|need|to|only|now|from now on|going forward|make sure|remember|feel free|please)\\W+){0,6}(?![\\w -]{1,40}? (?:must|should|is|are|has|have|can|need|needs)\\b)([a-z-]+) `,
  phraseEnd: words(
    "for|in|on|to|of|with|at|from|by|as|and|or|but|the|an?|all|any|every|each|when|before|after|your|my|our",
  ),
  conjunction: words("and|or|but|nor"),
  signs: words("before|after|only|unless|except|if|until|without|from(?! now| here) \\w+"),
  // "one" is a pronoun more often than a number.
  numbers: [
    "single|(?<=(?:in|to|exactly|only|just|least|most) )one(?= (?!of|more)[a-z]{3})",
    ..."two three four five six seven eight nine ten eleven twelve".split(" "),
  ],
  units: {
    time: words("ms|s|secs?|seconds?|mins?|minutes?|h|hrs?|hours?|days?|weeks?|months?|years?"),
    size: words("[kmgt]i?b|bytes?"),
    money: words("dollars?|usd|euros?|eur|pounds|yen|yuan"),
    percent: "%|percent\\b",
  },
  date: `\\b(?:${MONTH}\\.? \\d{1,2}(?:st|nd|rd|th)?|\\d{1,2}(?:st|nd|rd|th)? (?:of )?${MONTH}|\\d{4}-\\d\\d-\\d\\d|(?:mon|tues|wednes|thurs|fri|satur|sun)days?)\\b`,
  options: {
    indent: "tabs?|spaces",
    quotes: "single[ -]quot\\w+|double[ -]quot\\w+",
    case: "camel[ -]?case|snake[ _-]?case|kebab[ -]?case|pascal[ -]?case|upper[ -]?case,all caps,capital letters|lower[ -]?case|title case|sentence case",
    language: "english|japanese|chinese,mandarin|spanish|french|german|korean|portuguese|italian|russian|dutch",
    tone: "formal(?:ly)?|casual(?:ly)?,informal(?:ly)?",
    detail: "short,brief,concise,terse|detailed,verbose,in detail",
    layout: "bullet(?:ed)?(?: points?| lists?|s)|prose|numbered lists?",
    spelling: "british|american",
    measures: "metric|imperial",
    person: "first[ -]person|second[ -]person|third[ -]person",
    tense: "past tense|present tense|future tense",
    voice: "active voice|passive voice",
  },
};
