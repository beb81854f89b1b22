const either = (english: string, cjk: string) =>
  new RegExp(`\\b(?:${english})\\b|${cjk}`.replaceAll("'", "['’]?"), "i");

/** Wording that tells how a statement bears on earlier ones. The classifier's scores count beside these. */
export const CUES = {
  change: either(
    "actually|instead|now|new|(?:chang|updat|revis|mov|rais|reduc|increas|decreas|switch|reschedul|renam)(?:e|es|ed|ing)?|(?:lower|extend|bump|push|shorten|dropp)(?:ed)?|cut|make (?:it|that|them)(?! (?:more|less|eas|clear|hard|simpl|possible|work))|rather|correction|i meant?|second thoughts?|going forward|no longer|any ?more|after all|went (?:up|down)",
    "やっぱ|やはり|変更|変え|変わ|訂正|代わりに|ではなく|じゃなく|になりました|になった|改め|切り替|乗り換|移行|増や|減ら|増え|減っ|延期|延び|前倒し|引き[上下]げ|今後|これから|改|换|換|变|變|还是|還是|现在|現在|[调調降提砍减增缩延][整低高少加短长]?[到为為成至]|更正|不对",
  ),
  /** Leaves no doubt that something changes. */
  plainChange: either(
    "actually|instead|(?:chang|switch|mov|renam|reschedul)ed?(?! on to| applies)(?: \\S+){0,4} to|switch to|replace(?: \\S+){1,4} with|make (?:it|that|them)(?! (?:more|less|eas|clear|hard|simpl|possible|work))|(?:is|are) now|second thoughts?|i meant|changed? (?:my mind|of plans?)",
    "やっぱ|に変更|に変え|ではなく|じゃなく|改成|改为|改用|换成|改到|挪到",
  ),
  /** Puts forward another option. */
  alternative: either(
    "(?:how|what) about|else|other|another|different|retry|try|in that case",
    "^(?:それ|そう)?(?:では|じゃあ|でしたら|なら|したら)|、(?:それ)?では|なら|だったら|でしたら|だと|^那|换|的话",
  ),
  /** Says that it adds to what holds, and takes nothing away. */
  addition: either(
    "(?<=\\w )also|too|as well|in addition to",
    "加えて|追加で|も(?:使|対応|サポート)|另外|还要|也要|也支持",
  ),
  lift: either(
    "(?<!n't |not |never )forget|scratch|scrap|undo that|lift(?:ing)? the|disregard|never ?mind|nvm|ignore (?:what|my|that|the (?:rule|earlier|last))|(?:drop|remove|lift|cancel|ditch|withdraw) (?:the|that|my|our)(?: \\S+){0,5} (?:rule|restriction|ban|limit|requirement|constraint)|take (?:that|it)(?: \\w+){0,2} back|no longer (?:need|appl|matter|requir|ha|necessar)\\w*|is lifted|(?:don't|doesn't) (?:need|have|matter|apply|care)[^.]{0,60}any ?more",
    "取り消|撤回|解除|忘れて|なしで?いい|は無しで|なかったことに|なくて(?:も)?(?:いい|大丈夫|構わ|良い|よい)|もう.{0,12}(?:不要|いらない)|今のな[しか]|取消|作废|撤销|撤銷|忘了|忘掉|算了|当我没说|不用.{1,20}了|不需要.{1,20}了|不再(?:需要|要求|限制)",
  ),
  permit: either(
    "you (?:can|may)(?= (?!not))|feel free|(?:is|are|it's|that's) (?:now |totally |all )?(?:fine|ok|okay|allowed|permitted|fair game)|(?:ok|okay|fine|allowed|free) to|go ahead and|no need",
    "[てで]も?(?:いい|良い|よい|OK|大丈夫|構わ|かまわ)|解禁|(?<!不)可以|(?<!不)允许",
  ),
  negation: either(
    "don't|do not|never|not|no|avoid|stop|quit|without|cannot|can't|won't|shouldn't|mustn't|hate|dislike|refrain|forbidden|banned|off[- ]limits|(?:stay|keep) (?:out|away|off)|hands off|leave[^.]{1,60}(?:alone|untouched)",
    "ないで|ないこと|ないよう|ない[。.!！]?$|ません|禁止|ダメ|だめ|やめ|避け|不要|不可|るな|\\bNG\\b|不[用能准许得想喜]|(?<![特区分级类识个差性告])别(?![人的名])|別[用動改加]|勿|避免",
  ),
  /** Looks like a negation, and sets a limit or stresses a duty. */
  falseNegation:
    /^no[,.! ]+(?=wait|i |actually|make|use)|^no,|\b(?:no|not|never|don'?t)(?: \w+){0,2} (?:(?:more|less|fewer|longer|later) than|exceed|over|above|forget)\b|忘れないで|超えない|不[要能得]?超过|别忘/gi,
  allRules: either(
    "(?:all|every|any)(?: of)?(?: (?:the|my|those|these|previous|earlier|prior|other)){0,3} (?:rules?|constraints?|instructions?|restrictions?)|everything i(?:'ve)? (?:said|told you)",
    "(?:ルール|指示|制約)[はを]?(?:全部|すべて|全て)|(?:全部|すべて|全て)の(?:ルール|指示|制約)|(?:所有|全部)的?(?:规则|要求|限制)|(?:规则|要求|限制)(?:全部|都)",
  ),
  goAhead: either(
    "go ahead|go for it|proceed|(?:implement|build|do|ship|apply|code|execute) (?:it|that|this|them|the (?:plan|changes?|fix))|make the fix|start (?:coding|implementing|building)|make the changes?|approved|lgtm|green light",
    "進めて|実装して|実装に(?:入|進|移)|着手|それでお願い|実行して|开始(?:实现|写|做|吧|改)|实现吧|动手吧?|执行吧|就这么(?:做|办|改)|按.{0,8}(?:实现|执行|做|改)",
  ),
  /** Holds the agent back until the user has seen something. */
  hold: either(
    "plan|planning|propos\\w+|outline|yet|wait|hold off|until i|before (?:you|changing|coding)|(?:just|only) (?:explain|look|read|investigate|analy[sz]e|discuss|tell|answer|review)|read[- ]only|(?:no|don't|do not|without)(?: \\w+){0,2} (?:cod(?:e|ing)|changes|implement\\w*|anything|edits|any files?)|(?:change|edit|touch|modify|write) no",
    "計画|プラン|不要动|方針|設計だけ|まだ|調査だけ|説明だけ|待って|(?:コード|ファイル)[はを].{0,4}(?:書か|変更し|触ら|変え)|実装[はを]?しない|计划|計劃|方案|先[别不]|只(?:分析|解释|看|讨论)|等我|不要(?:写代码|修?改(?:任何|文件|代码))",
  ),
  forNow: either(
    "for now|for the (?:moment|time being)|until|not yet|yet|temporarily|today|this week",
    "今は|まだ|とりあえず|一旦|いったん|当面|しばらく|まで|暂时|暫時|先[别不]|之前|目前",
  ),
  once: either(
    "this (?:once|time|one)|just once|one[- ]off|as an exception",
    "今回(?:だけ|は|のみ|に限)|这次|這次|这一次|本次",
  ),
  exception: either("except|unless|apart from|other than|exception", "以外|除[いき]|ただし|例外|除了|除非"),
  /** An assistant's report that it could not do what was asked. */
  refusal: either(
    "sorry|unfortunately|unable|couldn't|could not|can't|cannot|not available|no (?:results|matches)|failed",
    "申し訳|あいにく|残念|ませんでした|ありません|ございません|できません|抱歉|对不起|没有|找不到|无法",
  ),
};
