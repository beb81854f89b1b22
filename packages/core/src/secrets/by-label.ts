// Values that a name calls secret: a variable, a config key, a header, a long flag, or the words of a sentence.
import { isCode, isDescription, isName, isPasswordLike, isRandom, isStandIn } from "./judge-value.js";
import { readValue, type Span, type Value } from "./span.js";

/** People choose a `password`, so it may be any word. A `token` is random. A `key` is often no credential at all. */
type Kind = "password" | "token" | "key" | "pin";

/** `set`: NAME=value or a flag. `assigned`: a config or code. `said`: "is". `beside`: only a blank between. */
type Link = "set" | "assigned" | "said" | "beside";

const LABEL =
  /(pass(?:[ _-]?(?:word|phrase)|wd|wort|code)?|pwd|pswd?|pw|psk|masterauth|contraseña|senha|mot de passe|пароль|비밀번호|パスワード|パスフレーズ|密码|密碼|口令)|(secret|token|credential|creds|bearer|authorization|トークン|シークレット|密钥|秘钥|密鑰|金鑰|令牌)|(key|auth|cookie|sess(?:ion)?[_-]?id|salt|pepper|hmac|pat|jwt|キー)|(pin|暗証番号)/gi;

/** Where the label stands inside a longer word, these are the words that count. */
const JOINED =
  /(?:pass(?:word|wd|phrase)|secret|token|(?:api|access|secret|private|app|auth|account|master)key|(?:store|key|require|db|ssh|user|admin|root|src|dest|bind|proxy|smtp)(?:pass|pwd?))$/i;
const NOT_A_CREDENTIAL =
  /(?:primary|foreign|unique|composite|sort|partition|range|row|cache|object|s3|file|routing|lookup|map|index|group|shard|lock|idempotency|dedupe?|public|pub|publishable|site|host|gpg|websocket|issue|project|translation|i18n|storage|page|next|continuation|sync|cursor|design|cancel(?:lation)?|pad|[eb]os|unk|max)[ _.-]?$/i;
const STRONG_KEY =
  /(?:api|access|secret|private|priv|app|application|auth|account|master|signing|encryption|licen[cs]e|subscription|client|shared|admin|service|role)[ _.-]?$/i;
/** The rest of a name. With one of these words it names something about the credential. */
const SUFFIX = /s?(?:[_-][A-Za-z\d]{1,20}|[A-Z][a-z]{1,20}|\d{1,3}){0,3}(?![A-Za-z\d])/y;
const ABOUT =
  /id|name|file|path|dir|ur[il]|endpoint|type|kind|len|size|count|limit|min|max|ttl|expir|time|date|_at|age|ref|arn|policy|field|label|hint|header|prefix|regex|pattern|version|method|mode|alg|hash|digest|sha|fingerprint|address|rounds|error|stdin|env|domain|host|user|provider|encryption/i;

const CLOSE = "(?:\\\\?[\"'`]|\\]|\\*\\*){0,3}";
const LINKS: [Link, string][] = [
  ["set", "=(?![=>])"],
  // XML, a property list, and a name with its value as two fields.
  [
    "assigned",
    `(?<=<[\\w:.-]{1,60})(?: [^<>\\n]{1,100})?>\\s{0,40}(?:<!\\[CDATA\\[)?|</(?:key|name)>\\s{0,40}<(?:string|value)>|${CLOSE},?\\s{1,40}["']?(?:value|ParameterValue)["']? ?[:=] ?|["']>(?=[^<\\s]{1,300}</)|${CLOSE} --(?:value|body)[ =]`,
  ],
  [
    "assigned",
    `${CLOSE}(?:: ?&?(?:str|string|SecretStr)| string)? {0,30}(?::=|=>|[?:]?=(?!=)|:(?!:)|[：＝])(?:\\*\\*)?[ \\t]{0,30}(?:[brfnu@](?=["']))?`,
  ],
  ["said", `${CLOSE} ?(?:[はがをも是为為]|(?:改|设置?|設定)[成为為]|[는은])[:：、]? ?`],
  [
    "said",
    `${CLOSE}(?: \\([^()\\n]{1,60}\\)| (?:for|of|to|on|in|from|I|we|für|de|du|del|da|do|от|для)(?: [^\\s=]{1,40}){1,5}?)?(?: (?:here|there|now|again))?(?::|'s| (?:=|is|was|are|ist|lautet|es|est|é|è|will be|should be|to|as|->|→|[-–—])(?: (?:now|still|just|set to|changed to|this)){0,2}:?)\\s{1,40}`,
  ],
  ["beside", `["'], ?(?=["'])|\\((?=["'])| {0,30}\\| {1,30}|:(?: [|>]-?)?\\s{1,40}|[ \\t]{1,30}|(?<=[^\\0-\\x7f])`],
];
const LONG_VALUE = 100;
let links: [Link, RegExp][] | undefined;

interface Place {
  kind: Kind;
  link: Link;
  /** The label with what is joined to it, as in `DB_PASSWORD`. */
  name: string;
  /** What follows the value. */
  after: string;
}

function isSecret({ text, quoted }: Value, { kind, link, name, after }: Place): boolean {
  if (isStandIn(text) || (!quoted && isCode(text))) return false;
  // In code, a bare value that is made of words is a variable or a type.
  if (!quoted && link !== "set" && isName(text) && /[a-z\d][A-Z][a-z]{3}.*[a-z]$/.test(text) && kind !== "password")
    return false;
  if (kind === "pin") return /^\d{4,8}$/.test(text);
  if (kind === "key") return isRandom(text, link === "beside" ? 20 : 16) && !/^(?:sha\d+[:-]|ssh-)/i.test(text);
  const isSetting = link === "set" && /^-|^[A-Z\d_]+$/.test(name);
  const given = link === "set" || link === "assigned";
  if (kind === "token") {
    if (/^0x[\da-f]{40}$/i.test(text)) return false;
    if (isRandom(text, link === "beside" ? 16 : 8)) return true;
    // People choose these too.
    if (!given && !/^[A-Za-z]+\d+\W?$/.test(text)) return false;
    if (text.length < 8 || link === "beside" || (/^token$/i.test(name) && !/\d{3}/.test(text))) return false;
    if (!isSetting && !/\d/.test(text) && !(quoted && /secret|key/i.test(name) && name.length > 6)) return false;
    if (!/[a-z]/i.test(text) || (!given && !/secret|key/i.test(name))) return false;
  }
  if (isDescription(text) || !/[\p{L}\d]/u.test(text)) return false;
  const namesOne = /pass|pwd?\b|secret|token|key|cred/i.test(text) && isName(text) && !/\d/.test(text);
  if (/^[A-Z]+(?:_[A-Z]+)+$/.test(text) || /^(?:password|secret|token)$/i.test(text)) return false;
  if (/\s|[\u3000-\u9fff]/.test(text)) {
    // A passphrase, or a form's message?
    return (
      link !== "beside" &&
      /^[\w -]{12,}$|\d\S*[!@#$%^&*]/.test(text) &&
      !/pass|secret|token|\b(?:is|must|the|your|not|too|at|be)\b/i.test(text)
    );
  }
  if (isSetting) return text.length >= 3 && (/^[A-Z]/.test(name) || !namesOne);
  if (quoted && link !== "beside")
    return text.length >= 4 && !(namesOne && /[_.]|[a-z][A-Z]|^(?:new|current|confirm)/.test(text));
  if (isPasswordLike(text))
    return link !== "beside" || (text.length >= 6 && /[a-z]/i.test(text) && !/^[a-z]+[-_./]/.test(text));
  if (link === "beside") return quoted && /^[A-Z]+$/.test(name) && text.length >= 4;
  if (link === "said") return /^[a-z]{16,}$|^[a-z]+(?:-[a-z]+){3,}$/i.test(text) || /^\d{4}$/.test(text);
  // A bare word: code and prose go on after it, where a config's line ends.
  const ends = link === "set" ? /^(?![,)])/ : /^(?:[ \t]*(?:$|[\r\n#])|<\/|\]\])/;
  return text.length >= 4 && !namesOne && ends.test(after) && !/^[A-Z][a-z]+[A-Z][a-z]+$|^[a-z]+_[a-z_]+$/.test(text);
}

/** Syntax has no end of ways to link a name and a value, so a value that looks the part may also just follow soon. */
function* findNearby(text: string, at: number, kind: Kind): Generator<Span> {
  const [rest = ""] = text.slice(at, at + 50).split(/[\n;]|[.!?] /);
  const opening = /(?<![\w/.+=-])[A-Za-z\d]|(?<==)\w/g;
  for (const { index } of rest.matchAll(opening)) {
    const isLiteral = /["']/.test(rest[index - 1] ?? "");
    const value = readValue(text, at + index - Number(isLiteral));
    if (!value || isStandIn(value.text) || isCode(value.text)) continue;
    const isMinted = /^[A-Za-z\d]{20,}$/.test(value.text) && isMixed(value.text) && isRandom(value.text, 20);
    const isChosen =
      /^(?=.*[A-Za-z]{3})(?=.*\d)[A-Za-z][\w!@#$%^&*-]{7,40}$/.test(value.text) && isPasswordLike(value.text);
    if (isMinted || (kind === "password" && isChosen && /[!@#$%^&*]/.test(value.text))) yield value.span;
    else if (kind === "password" && isChosen && value.quoted && !/[_-][a-z]|pass/i.test(value.text)) yield value.span;
  }
}

const isMixed = (value: string) => /[a-z]/.test(value) && /[A-Z]/.test(value);

function kindOf(match: RegExpExecArray, before: string): Kind | undefined {
  const [label, password, token, key] = match;
  const startsWord =
    !/[A-Za-z]$/.test(before) || /^[^a-z]/i.test(label) || (/^[A-Z]/.test(label) && /[a-z]$/.test(before));
  if (
    (!startsWord && !JOINED.test(before + label)) ||
    /^(?:(?:first|second|render)[ _.-]?pass|oldpwd)$/i.test((/[a-z]+[ _.-]?$/i.exec(before)?.[0] ?? "") + label)
  )
    return undefined;
  if (password) return "password";
  if (NOT_A_CREDENTIAL.test(before)) return undefined;
  if (token || (/key|キー/i.test(label) && STRONG_KEY.test(before))) return "token";
  return key ? "key" : "pin";
}

export function* findByLabel(text: string): Generator<Span> {
  let done = 0;
  for (const match of text.matchAll(LABEL)) {
    if (match.index < done) continue;
    const before = text.slice(Math.max(0, match.index - 40), match.index);
    const kind = kindOf(match, before);
    SUFFIX.lastIndex = match.index + match[0].length;
    const suffix = SUFFIX.exec(text)?.[0] ?? (/[^ -~]$/.test(match[0]) ? "" : undefined);
    if (!kind || suffix === undefined || (suffix && ABOUT.test(suffix))) continue;
    const name = (/[\w.-]*$/.exec(before)?.[0] ?? "") + match[0] + suffix;
    const end = match.index + match[0].length + suffix.length;
    links ??= LINKS.map(([link, pattern]) => [link, new RegExp(pattern, "iy")]);
    for (const [way, pattern] of links) {
      pattern.lastIndex = end;
      const value = pattern.test(text) ? readValue(text, pattern.lastIndex) : undefined;
      if (!value) continue;
      // A long value is read once, however many labels it holds.
      if (value.text.length > LONG_VALUE) done = value.span[1] - LONG_VALUE;
      const isFlag = way === "beside" && (/^--?\w/.test(name) || /^(?:requirepass|masterauth)$/.test(name));
      // Plural and longer names, and "pass" as tests use it, are weaker signs.
      const weak = /^s|[a-z]/i.test(suffix) || (/^pass$/i.test(name) && !/\b(?:user|login)/i.test(before));
      // After a flag, a plain word is the value if the line is a command, and not prose about the flag.
      const isArgument = isFlag && !weak && / --?[a-z]/.test(before.slice(0, -2)) && /^[a-z]{6,}$/.test(value.text);
      if (
        (weak || isFlag) &&
        !isArgument &&
        !value.quoted &&
        (!isPasswordLike(value.text) || (weak && !/[a-z]/i.test(value.text)))
      )
        continue;
      if (/^pass$/i.test(name) && /^test|\.test\./i.test(value.text)) continue;
      if (weak && way === "beside" && !isFlag && !isRandom(value.text, 16)) continue;
      if (weak && value.quoted && !isPasswordLike(value.text) && name !== "pass") continue;
      const after = text.slice(value.span[1], value.span[1] + 40);
      if (!isSecret(value, { kind, link: isFlag ? "set" : way, name, after })) continue;
      done = value.span[1];
      yield value.span;
      break;
    }
    if (done <= match.index) yield* findNearby(text, end, kind);
  }
}
