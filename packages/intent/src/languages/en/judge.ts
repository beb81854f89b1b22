import type { RuleCues } from "../wording.js";

/** English words and phrases by class, in lower case and without apostrophes. `_` joins the words of a phrase. */
export const WORDS = {
  always:
    "always alway alwyas allways alwasy consistently at_all_times all_the_time every_time everytime each_time whenever anytime any_time by_default as_a_rule without_exception no_matter religiously routinely invariably",
  never: "never nevr nver ever under_no_circumstances at_no_point on_no_account",
  future:
    "from_now_on form_now_on from_now_one from_here_on from_here_on_out going_forward moving_forward in_future in_the_future henceforth next_time hereafter from_today from_this_point future onwards onward",
  forever:
    "forever permanently permanent for_good every_session all_sessions future_sessions every_conversation future_conversations every_chat all_my_projects every_project all_projects any_project across_sessions across_projects future_chats",
  everywhere:
    "everywhere anywhere throughout across globally codebase code_base project_wide repo_wide in_general generally universally overall whole entire wherever where_possible when_possible if_possible as_possible",
  project:
    "project projects repo repos repository monorepo solution team company org organisation organization workspace house household",
  every: "all every each any everything anything everyone everybody anyone",
  now: "for_now right_now yet for_the_moment at_the_moment for_the_time_being this_time this_once at_this_stage at_this_point temporarily temporary this_turn this_round for_today meanwhile",
  until: "until till til before_i",
  changed: "now anymore any_more no_longer any_longer after_all these_days nowadays",
  actually:
    "actually on_second_thought on_second_thoughts changed_my_mind change_of_plan change_of_plans correction i_meant wait sorry oops my_bad my_mistake on_reflection come_to_think",
  instead: "instead rather_than instead_of in_favor_of in_favour_of as_opposed_to in_place_of",
  cancel:
    "scratch scrap forget disregard never_mind nevermind nvm ignore retract rescind revoke lift lifted withdraw withdrawn take_back waive waived cancel cancelled",
  earlier:
    "earlier previously previous i_said i_told_you i_asked i_mentioned originally used_to last_time ive_told_you told_you",
  again: "again keep_on repeatedly constantly how_many_times",
  remember:
    "remember remeber rember keep_in_mind kept_in_mind bear_in_mind note_that dont_forget reminder fyi be_aware heads_up for_reference for_the_record memorize remind_you",
  must: "must have_to has_to mandatory required shall gotta essential imperative crucial critical important vital strictly strict non_negotiable insist require requires expect expected",
  should: "should shoud ought supposed_to meant_to",
  need: "need needs need_to needs_to",
  ensure: "make_sure ensure be_sure be_careful take_care see_to_it try_to aim_to aim_for strive",
  dont: "dont do_not",
  mustnt:
    "shouldnt should_not mustnt must_not may_not not_allowed forbidden prohibited banned off_limits unacceptable not_acceptable disallowed",
  avoid:
    "avoid avoiding refrain steer_clear stay_away stay_out keep_away keep_out hands_off no_more stop quit cut_out skip omit exclude",
  cant: "cant cannot can_not unable",
  fails:
    "doesnt does_not didnt did_not isnt is_not arent are_not wasnt werent hasnt havent couldnt wont will_not wouldnt",
  no: "no zero none nothing without neither nor",
  only: "only exclusively solely nothing_but nothing_else",
  prefer:
    "prefer prefers preferred preferably preference preferences id_rather would_rather rather sooner favor favour favourite favorite partial_to lean_towards prioritize prioritise priority value opt_for",
  like: "i_like i_love i_enjoy we_like we_love love loves enjoy enjoys fan fond keen adore passionate interested appreciate drawn_to thrive swear_by",
  dislike:
    "dislike dislikes hate hates detest despise loathe cant_stand cannot_stand dont_like do_not_like dont_enjoy do_not_enjoy not_a_fan aversion averse refuse not_interested no_interest not_into dont_care_for sick_of tired_of fed_up opposed uncomfortable annoying annoys bothers distracting overwhelming boring unappealing dont_trust",
  health:
    "allergic allergy allergies intolerant intolerance vegan vegetarian pescatarian halal kosher celiac coeliac diabetic diabetes gluten lactose dairy diet dietary asthma wheelchair disability dyslexic dyslexia colorblind colourblind pregnant phobia afraid fear sensitive migraines sober arthritis injury",
  want: "want wanna wants id_like would_like wish hope hoping looking_for looking_to",
  goal: "goal goals objective aim mission purpose trying_to working_on building planning plan_is the_idea_is developing creating preparing",
  limit:
    "at_most at_least no_more_than max maximum min minimum limit limits limited cap capped exceed exceeds under within below up_to tops ceiling less_than fewer_than more_than longer_than",
  budget: "budget budgets spend spending afford funding",
  deadline: "deadline deadlines due timeline timeframe",
  norm: "convention conventions rule rules policy policies standard standards guideline guidelines principle principles practice practices style pattern patterns habit workflow constraint constraints requirement requirements idiomatic consistent consistency norm protocol",
  use: "use uses using stick_to stick_with go_with rely_on adopt adhere follow following conform comply standardize standardise",
  keep: "keep stay stays remain remains maintain preserve leave retain treat assume respect",
  touch:
    "touch touching modify modifying edit editing alter overwrite mess_with hardcode hard_code suppress disable bypass mock guess invent duplicate",
  talk: "respond reply answer answers replies responses speak talk address call_me explanations apologize apologise apologizing tone concise brief terse verbose emoji emojis jargon english japanese chinese spanish french german",
  ask: "ask asking confirm permission approval check_with consult let_me_know tell_me approve sign_off",
  vcs: "commit commits committing push pushing merge merging rebase branch branches pr prs git deploy deploying release",
  naming:
    "name names named naming prefix prefixed suffix suffixed camelcase snake_case pascalcase kebab uppercase lowercase underscore start_with end_with begin_with starts_with ends_with",
  units:
    "functions methods classes variables arguments parameters attributes modules components files tests comments docstrings imports types constants endpoints dependencies libraries packages scripts commands annotations decorators interfaces messages changes docs documentation",
  tool: "npm pnpm yarn bun uv pip poetry conda docker typescript javascript python rust java kotlin react vue svelte angular tailwind postgres postgresql mysql sqlite redis jest vitest pytest playwright eslint prettier ruff powershell bash zsh windows linux macos mac ubuntu wsl node django flask rails aws azure gcp terraform kubernetes gradle maven cargo",
  widget:
    "button buttons page modal dialog header footer sidebar navbar menu dropdown icon tab screen form field input column row card banner tooltip popup panel chart image logo link toggle checkbox list view window section title label spinner cursor scroll click clicks clicked clicking hover user users",
  make: "add create build implement write generate make set_up setup draft design develop put insert include",
  alter:
    "change update switch replace rename move convert refactor adjust tweak increase decrease reduce raise lower bump swap migrate set extend rewrite split extract simplify improve changed switched switching updated moved raised lowered increased reduced changing",
  fix: "fix debug resolve investigate solve repair troubleshoot diagnose figure_out look_into remove delete revert undo clean_up get_rid_of",
  show: "show explain describe list find search look check review read summarize summarise compare analyze analyse give recommend suggest tell help book reserve translate calculate",
  run: "run running rerun execute install start restart launch test try retry verify",
  go: "go_ahead proceed continue carry_on go_on go_for_it do_it ship_it lgtm approved looks_good sounds_good keep_going get_started green_light",
  fault:
    "error errors bug bugs broken breaks broke fails failing failed failure crash crashes crashed wrong issue issues problem stuck hangs freezes missing blank weird exception warning warnings still happens happening",
  seems:
    "seems seem seemed looks appears apparently maybe perhaps probably might i_think i_guess wonder wondering not_sure no_idea",
  past: "was were did had been got went came saw tried ran said thought found noticed happened yesterday ago",
  wh: "what whats why how hows where wheres which who whos",
  when: "when if unless before after once while in_case",
  because: "because since cause cuz due_to so_that otherwise",
  please: "please pls plz kindly",
  canyou: "can_you could_you would_you will_you can_we could_we can_u",
  lets: "lets let_us",
  may: "feel_free you_can you_may allowed okay_to ok_to fine_to is_fine are_fine no_need dont_need dont_have_to neednt dont_bother dont_worry dont_hesitate",
  ok: "ok okay yes yeah yep yup sure alright great good nice cool perfect awesome excellent thanks thank thx hi hello hey wow lol haha hmm hm oh ah bye",
  i: "i im ive id ill me my myself",
  we: "we weve us our ours",
  you: "you youre youve youll your u ur yourself",
  this: "this that these those it its thats here there theres above",
  they: "he she they his her their them him people someone",
  be: "is are be am being",
  a: "a an some another",
  day: "monday tuesday wednesday thursday friday saturday sunday january february march april june july august september october november december today tomorrow tonight weekend morning afternoon evening noon pm oclock",
  span: "minute minutes hour hours day days week weeks month months year years night nights seconds",
  number:
    "one two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty hundred thousand million",
  money: "$ € £ ¥ dollars dollar euros pounds bucks usd eur yen",
};

/** Words and phrases by what they do in an instruction. The languages share the classes, so each learns from the others. */
export type Lexicon = Partial<Record<keyof typeof WORDS, string>>;

/** Verbs that open an instruction. A bare one after "never" gives an order, where "never loads" reports a fault. */
export const VERBS =
  "abbreviate accept access add address adjust agree allow alter amend analyse analyze annotate answer apologise apologize append apply approve archive arrange ask assign assume attach avoid be begin block book bother break bring build bump buy bypass cache calculate call cancel capitalise capitalize cast catch change charge check choose cite clean clear close collect combine comment commit compare compile configure confirm connect consider consult contact convert cook copy cover create cut debug declare define delete depend deploy describe design disable disclose discuss display do document download draft draw drop duplicate edit email embed enable encrypt end ensure escape exceed exclude execute explain export expose express extend extract fabricate fetch fill filter find finish fix flag focus follow force format forward generate get give go group guess handle hardcode help hide highlight hold implement import improve include increase indent inline insert install introduce invent invite keep label leave let limit link lint list load lock log look lower make mark match mention merge message migrate mix mock modify move mutate name nest notify offer omit open order overwrite parse pass paste patch pay pick pin place plan post prefer prefix prepare present preserve print prioritise prioritize promise propose provide publish pull push put query quote raise read rebase rebuild recommend record reduce refactor refer reformat release rely remind remove rename reorder repeat replace reply report rerun reset respond restart restore return reuse reveal revert review rewrite round run save say schedule search sell send separate serve set share ship show sign simplify skip sort speak specify spell spend split squash start state stay stick stop store submit suggest summarise summarize support suppress swallow swap switch tag take talk tell test think throw touch track translate treat trim trust try turn update upgrade upload use validate verify wait warn wrap write";

export const CUES: RuleCues = {
  announces: [
    /(?<!\b(?:i|we|you)(?:['’]ve| \w+)? )\b(?:says?|said|wrote|writes|reads|replied|states|prints|printed|complains|sent(?: me| us)?(?: this)?):$/,
    /\b(?:here(?:['’]?s| is| are)|this is|below is|got|found|received|forwarded) (?:\S+ ){0,3}(?:e-?mail|mail|letter|article|text|message|reply|review|post|paragraph|passage|draft|readme|docs?|ticket|comment|transcript)\b.{0,40}:$/,
    /^(?:(?:please|can you|could you) )?(?:translate|summari[sz]e|proofread|paraphrase|rephrase|rewrite|reword|critique|tl;?dr)\b(?:.{0,70}:$|.{0,12}\b(?:this|the following|below)\b.{0,40}$)/,
    /\b(?:(?:this|following) (?:e-?mail|mail|letter|article|passage|excerpt|transcript|memo|thread)|(?:e-?mail|mail|letter|article|text|message|passage) below)\b.{0,50}$/,
  ],
  opensMail: [
    /^(?:from|subject): |^(?:hi|hello|hey|dear) (?!claude|codex|gemini|cursor|chatgpt|copilot|there|again)[\w .]{2,20},$/,
  ],
  standing: [
    /\b(?:(?:from|form) (?:now|here) one?|from now(?=,)|from (?:this point|today) (?:on|forward)|(?:going|moving) forwards?|henceforth|in (?:the )?future(?=,| please| always| never| don)|^as a (?:general )?rule,? (?!of)|at all times|under no circumstances|until (?:i (?:say|tell you) otherwise|further notice))/,
    /\b(?:(?:rest|remainder|duration) of|throughout|for the (?:whole|entire)) (?:(?:this|the|our) )?(?:\w+ )?(?:conversation|chat|session|discussion)(?!,? (?:i|we|you) (?:\w+ed|have|had|were)\b)|\b(?:rest|remainder) of (?:this|the) project/,
    /\b(?:(?:all|every|each|any)(?: of)? your|(?:future|subsequent|later|following|upcoming|next)(?= \w+s\b)|your(?= \w+s\b)) (?:\w+ )?(?:answers?|repl(?:y|ies)|responses?)\b|\b(?:(?:every|each) (?:answer|reply|response)|all (?:answers|replies))\b/,
    /\b(?:whenever|every time|each time|any ?time) you\b(?! (?:need|want|like|can|wish)|[^,]{0,80}, (?:it|the|they|this) (?!.{0,40}\b(?:must|should|has to|needs? to)\b))|\bwhen(?:ever)? (?:you )?(?:answer|respond|reply)(?:ing)?\b/,
    /^(?:(?:a|an|one|new|another|ground|house|hard|standing|important|general|project|my|our|the|few|some) |[#* ])*rules?\**(?::|$)|\b(?:follow|obey|observe|adhere to|stick to|apply) (?:these|this|the following|the) (?:\w+ )?(?:rule|instruction|constraint|guideline|directive|convention)s?(?: below)?\b(?! in| of| from the)/,
  ],
  forGood: [
    /\b(?:in|for|across) (?:(?:all|every|any)(?: of)?(?: my| our| your)?(?: future)?|future) (?:conversation|chat|session|project)s?(?=[,:.!]|$| too| never| always| don| do not| please)/,
  ],
  absolute: [
    /(?:^|[,:;] |\b(?:and|but|please|pls|also|to|(?:you|u|we) (?:must|should|will)|make sure(?: that)? (?:you|we)) )(?:never|nevr|nver|al+wa?ys|alwyas|alwasy|(?:do not|don['’]?t) ev[e]?r)(?: ever)?,? (?!mind|seen|been|heard|got|had|happy|glad|good|nice|here|the\b|an?\b|\w+(?:[^e]ed|[^su]s)\b)\w/,
  ],
  order: [
    /(?:^|[,:;] )(?:(?:please|pls|and|also|but),? )*(?:avoid |refrain |prefer |stick (?:to|with) |only (?:ever )?use |(?:reply|respond|answer) (?:only )?in |(?:do not|don['’]?t) (?!worry|hesitate|be (?:afraid|shy)|get me wrong|forget|bother|know|think|see|get|care|mind|understand|remember|have|need|like|want))/,
    /\b(?:must(?! have (?:been|\w+ed|\w+en)\b| say| admit| be \w+ing\b| not be (?:null|empty|blank))|may not|(?:is|are) (?:not (?:allowed|to)|forbidden|banned|off.limits))\b|\b(?:should|can|cannot|has to|have to)\b.*\b(?:at most|no more than|exceed)\b|\bshould (?:always|never)\b/,
    /\b(?:budget|deadline|limit|cap|maximum)\b.{0,24} (?:is|to) |\b(?:is|are) (?:limited|capped) (?:to|at) |\bi(?:['’]?m| am) (?:\w+ )?(?:allergic|vegan|vegetarian)/,
  ],
  convention: [
    /^(?:(?:please|pls|and|also|we|i),? )*(?:use|prefer) (?!the |this|that|it\b|an? |my |these|those)\S+(?: \S+){0,3}(?:$|[.!,]| (?:for|in|not|over|instead|rather|only|everywhere)\b)/,
    /^(?:(?:please|pls|and|also),? )*(?:no (?!more |need|idea|problem|luck|change|\w+ (?:is|was|are)\b)(?:\w+ ){0,2}\w+s(?:[,.!]|$| in | please)|stop \w+ing |keep (?:\w+ ){0,2}\w+s (?:\w+|under .*|below .*)\W*$|(?:write|speak|talk)(?: \w+){0,2} in )/,
    /^(?!the )(?:\w+ ){0,3}\w+s should (?:be|use|have|not|end|start)\b|\b(?:each|every|all)(?: of)?(?: your)? (?:message|output|sentence|function|commit)s?\b|\b(?:each|every|all)(?: of)? your \w|\b(?:in|for|to) your (?:\w+ )?\w+[^s\W]s\W*$/,
  ],
  aboutRules: [
    /\b(?:these|those|some|a few|several|a couple of|this|that) (?:\w+ ){0,2}(?:guidelines?|standards?|conventions?|practices?|instructions?|aspects|habits|points|things)\b(?!.{0,30}[:;] \S)(?! (?:of|in|for) (?!y?our))/,
    /\b(?:follow|apply|adopt|incorporate|implement|stick to|adhere to) (?:these|those|them)\b(?! \w+s\b)|\bi (?:just )?wanted to (?:talk|speak|discuss|go over)/,
    /\b(?:follow|apply|adopt|incorporate|implement) (?:this|that|it)(?: change| rule)?(?=\W*$| (?:in|into|from|going|moving|to)\b)/,
    /\b(?:an?|two|three) (?:\w+ ){0,3}(?:guideline|convention|instruction)s?\b(?!.*(?:['"`]\w|\b(?:that|where|which|of|like|such as)\b))/,
  ],
  points: [/\b(?:this|these|those|it|them|here|there|above|that(?= one| \w+.?$|.?$))\b/],
};
