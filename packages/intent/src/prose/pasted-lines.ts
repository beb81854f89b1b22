/** A line shows what it is early on, and a bound keeps every pattern below linear. */
const INSPECTED = 240;

const any = (patterns: RegExp[], flags = "") => new RegExp(patterns.map(({ source }) => source).join("|"), flags);

const BRIEF = any([
  /^Context kept for session|Quoted text is the user's own words|^The last conversation had \d/,
  /^(?:[-*] )?r(?=[a-z]{0,8}\d)[a-z\d]{3,9} ["(]|^[-*] r[a-z]{3,5} (?:".*"(?: \(.*\))?$|\((?:agent|repository)\))/,
  /^(?:[-*]|(?:Later g|G)oal:) (?:".*"(?: \(.*\))?$|\((?:agent|repository)\))/,
  /^(?:Rules in force|Also said):|^Left out: \d|^(?:Plan|Done|Ready): [MT]\d+\b|^Dead end: /,
]);

const LOG = any([
  /^\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:|\d\d:\d\d:\d\d|[A-Z][a-z]{2} [ \d]\d \d\d:\d\d)/,
  /^\[?(?:ERROR|ERR|WARN|INFO|DEBUG|TRACE|FATAL|FAIL|FAILED|PASS|PASSED|CRITICAL|SEVERE)\b/,
  /^\[[\w .:/@-]{1,30}\](?<!\[[ xX]\]|\[(?:IMPORTANT|[Ii]mportant|RULE|[Rr]ule|NOTE|[Nn]ote|Image #\d)\])[ :]/,
  /^(?:Uncaught |Unhandled |Caused by: )?[\w.$]*(?:Error|Exception|[a-z]Warning)\b(?::| in thread| \[|$)/,
  /^(?:error|warning|fatal|panic|hint|remote|help|Warning|Expected|Received|Actual|DETAIL|HINT)(?:\[\w+\]| [A-Z]+\d+)?:/,
  /^(?:npm|pnpm|yarn) (?:ERR|WARN|error|warn|notice)|^Traceback \(|^File ".*", line \d|^E {3}|^\[Request interrupted/,
  /^at \S+(?: \S+){0,4} ?\(.*[:)]|^at \S+:\d|^\S+\.\w{1,5}(?::\d+:|:\d+ |\(\d+,\d+\))|^\d+:\d+ +(?:error|warning)/,
  /^(?:\$ |PS [A-Z]:|[A-Z]:\\\S*>|(?:\(\S+\) )?[\w.-]+@[\w.-]+(?::\S*[$#]| \S+ [%$]) |>>> |[➜❯✓✔✗✘×✕⨯⎿│┃├└┌╭╰─━]|[\w.-]+ +\| )/,
  /\S\t+[^\t]+\t+\S/,
  /^(?:GET|POST|PUT|PATCH|DELETE) \S+ (?:\d{3}|HTTP)|^HTTP\/\d|^(?:bash|zsh|sh|make|ld)(?:\[\d\])?: /,
]);

const CODE = any([
  /^(?:>|\/\/|\/\*|\*\/|#!|#include|#define|<[!?/]|<\w[^<>]*>(?:$|<)|@\w+(?:\(.*)?$|[{}]|[\])][\s,;)\]}]*$|\[\s*(?:[{"[\d]|$))/,
  /^(?:diff --git|index [\da-f]{6,}\.\.|@@ |\+\+\+ |--- [a/]|[+-](?:\t| {2,}\S.*[;{(,)]$)|\d+ +\||\|)/,
  /^"[^"]{1,80}"\s*:/,
  /^(?:import .*(?:from ["']|;$)|import [\w.]+(?: as \w+)?$|from [\w.]+ import |export (?:default|const|function|class|type|interface|async)\b.*[=({;])/,
  /^(?:(?:const|let|var|val) (?:mut )?[\w${[][^=]{0,60}=|(?:async )?(?:def|function|func|fn) [\w.]+\(|class \w+(?:\(.*\))?:$)/,
  /^(?:SELECT .* FROM|INSERT INTO|CREATE (?:TABLE|INDEX)|ALTER TABLE|UPDATE \w+ SET) /,
  /^[\w.$[\]]+ ?[+:-]?= ?\S+$|^(?:return |await |raise |throw new |assert )?[\w.$]+\(.*\)[;,]?$/,
  /\{$|[)\]'"];$|^(?:if|elif|for|while|with) .*[=()[\]].*:$/,
]);

/** Where a tool's output starts in the middle of a line. */
const INLINE_OUTPUT =
  /\b(?:[A-Z]\w*(?:Error|Exception)|Error|ERROR|FATAL|error(?: [A-Z]+\d+|\[\w+\])): |(?<= failed: )|Context kept for session/;

/** Words that announce someone else's text, which follows a colon. */
const ANNOUNCES = any(
  [
    /\b(?:says?|said|wrote|writes|reads|replied|states|prints|printed|shows|returned|complains|sent(?: me| us)?(?: this)?)$/,
    /\b(?:errors?|logs?|output|trace(?:back)?|warnings?|exception|excerpt|transcript|snippet)(?: (?:message|below|i get|i got|is|was))?$/,
    /\b(?:here(?:'?s| is| are)|this is|below is|got|found|received|from) (?:\S+ ){0,3}(?:e-?mail|letter|article|text|message|reply|response|review|post|paragraph|passage|draft|readme|docs?|ticket|comment)\b.{0,40}$/,
    /^(?:(?:please|can you|could you) )?(?:translate|summari[sz]e|proofread|paraphrase|rephrase|rewrite|reword|critique)\b.{0,70}$/,
    /(?:报错|報錯|错误|錯誤|日志|日誌|输出|輸出|原文|提示|写着|寫著)(?:信息|訊息|内容)?(?:如下|是|了)?$|(?:翻译|翻譯|润色|潤飾|总结|總結|翻成).{0,14}$/,
    /(?:エラー|ログ|出力|原文)(?:内容|メッセージ)?(?:です|はこれ|が出ます|が出た)?$|(?:翻訳|英訳|和訳|要約|添削|校正)して.{0,6}$/,
  ],
  "i",
);
/** The same verbs bring back the user's own words after "I", and set a rule after "always". */
const OWN_WORDS = /\b(?:i|we) (?:\w+ )?(?:said|say|wrote)$|\b(?:always|never|when|whenever|rules?|for|about|on) /i;

/** Whether a trimmed line comes from a log, a program, a diff, a quotation or a brief. */
export function isPasted(line: string): boolean {
  const sample = line.length > INSPECTED ? line.slice(0, INSPECTED - 40) + line.slice(-40) : line;
  if (BRIEF.test(sample) || LOG.test(sample) || CODE.test(sample)) return true;
  const unquoted = sample.replace(/`[^`]*`|https?:\S+/g, "");
  const symbols = unquoted.match(/[{}[\]=;<>|\\^~_]/g)?.length ?? 0;
  return symbols >= 6 && symbols * 7 > unquoted.length;
}

/** Whether `lead`, the words before a colon, says that what follows is someone else's text. */
export function announcesPaste(lead: string): boolean {
  const sample = lead.slice(-INSPECTED / 2).trim();
  return ANNOUNCES.test(sample) && !OWN_WORDS.test(sample);
}

/** How many of a line's characters come before any text that was pasted into it. */
export function ownLength(line: string): number {
  const colon = line.search(/: |：/);
  if (colon > 0 && announcesPaste(line.slice(0, colon))) return colon + 1;
  const output = line.search(INLINE_OUTPUT);
  return output < 0 || /["'`“「]/.test(line.charAt(output - 1)) ? line.length : output;
}
