const MARK = "[redacted]";

/** Credentials that their issuers make recognisable. */
const TOKEN = new RegExp(
  `(?<![A-Za-z0-9_-])(?:${[
    "sk-(?=[\\w-]{0,80}[A-Z0-9])[\\w-]{16,}",
    "[sr]k_(?:live|test)_\\w{10,}",
    "(?:gh[pousr]|github_pat|npm|hf|whsec|gsk|dop_v1|shpat|sbp|lin_api)_(?=\\w{0,80}[A-Z0-9])\\w{20,}",
    "(?:glpat|xox[abeprs]|xapp|pypi|xai|pplx)-(?=[\\w-]{0,80}[A-Z0-9])[\\w-]{10,}",
    "(?:AKIA|ASIA)[A-Z0-9]{16}",
    "AIza[\\w-]{30,}",
    "ya29\\.[\\w.-]{20,}",
    "SG\\.[\\w-]{16,}\\.[\\w-]{16,}",
    "eyJ[\\w-]{8,}\\.[\\w-]{8,}\\.[\\w-]*",
    "\\d{8,10}:AA[\\w-]{30,}",
  ].join("|")})`,
  "g",
);
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,24}PRIVATE KEY(?: BLOCK)?-----[\s\S]*?(?:-----END [A-Z ]{0,40}-----|$)/g;
const URL_PASSWORD = /(:\/\/[^\s:/@]{0,200}:)[^\s/]{1,300}(?=@)/g;
const WEBHOOK = /(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]+/g;
const HEADER = /(\b(?:bearer|basic|authorization: ?token) )([\w.~+/-]{12,}=*)/gi;
const USER_FLAG = /(\s(?:-u|--user) ['"]?[^\s:'"]{1,100}:)([^\s'"]{4,})/g;

const PASSWORD_NAME = "pass(?:word|wd|phrase)|pwd|[_-]pass|パスワード|暗証番号|密码|密碼|口令";
const KEY_NAME =
  "secret|token|credentials?|[_ ?&-]key|apikey|[?&]sig(?:nature)?|トークン|キー|シークレット|密钥|密鑰|令牌";
const LINK = `["']? {0,3}(?:=>?|[:：はが是为為]|(?<= )is(?: now)?:? |(?<= )to | ) {0,3}`;
const ASSIGNED = new RegExp(
  `(?:(${PASSWORD_NAME})|${KEY_NAME})(${LINK})(?=("[^"\\n]{1,300}"|'[^'\\n]{1,300}'|\`[^\`\\n]{1,300}\`|[!#-&(-_a-~]{1,400}))`,
  "gi",
);

/** Tells a credential from a word, a number, a variable's name or code that reads one. */
function looksSecret(value: string, password: boolean, assigned: boolean): boolean {
  if (/^[$<{[%*]|^(?:process\.|os\.|env\.|https?:)|\(.*\)$|\($|^[A-Z]+(?:_[A-Z]+)+$/.test(value)) return false;
  const mixed = /\d/.test(value) && /[a-z]/i.test(value);
  if (!password) return (mixed && value.length >= (assigned ? 8 : 16)) || (assigned && /^[\w+/=-]{24,}$/.test(value));
  if (/^(?:string|str|null|none|true|false|required|undefined|password|text|bcrypt|argon2\w*|sha-?\d+)$/i.test(value)) {
    return false;
  }
  return assigned ? value.length >= 4 : value.length >= 6 && (/\d/.test(value) || /[a-z][!@#$%^&*]+\w/i.test(value));
}

function redactAssigned(text: string): string {
  let result = "";
  let done = 0;
  ASSIGNED.lastIndex = 0;
  for (let match = ASSIGNED.exec(text); match; match = ASSIGNED.exec(text)) {
    const [, password, link = "", found = ""] = match;
    const quoted = /^["'`]/.test(found);
    const value = quoted ? found.slice(1, -1) : found.replace(/[.,;:)\]}?]{1,4}$/, "");
    const assigned = /[=:：]/.test(link) || (quoted && link.trim() !== "");
    if (!looksSecret(value, password !== undefined, assigned)) continue;
    const start = ASSIGNED.lastIndex + Number(quoted);
    result += text.slice(done, start) + MARK;
    done = ASSIGNED.lastIndex = start + value.length;
  }
  return result + text.slice(done);
}

/** Replaces keys, tokens and passwords with a mark. It knows common shapes and labels, and can miss others. */
export function redact(text: string): string {
  return redactAssigned(
    text
      .replace(PRIVATE_KEY, MARK)
      .replace(TOKEN, MARK)
      .replace(URL_PASSWORD, `$1${MARK}`)
      .replace(WEBHOOK, `$1${MARK}`)
      .replace(USER_FLAG, (all, flag, value) => (/^[\d$]/.test(value) ? all : flag + MARK))
      .replace(HEADER, (all, scheme, value) => (/\d|=$|[a-z][A-Z].*[A-Z]/.test(value) ? scheme + MARK : all)),
  );
}

/** Redacts, and replaces what databases cannot hold: NUL and lone surrogates. */
export function cleanText(text: string): string {
  return redact(text.replace(/[\0\ud800-\udfff]/gu, "\ufffd"));
}
