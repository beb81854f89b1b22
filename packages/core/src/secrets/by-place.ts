// Values that are secret by where they stand, with no name that says so.
import { isCode, isName, isPasswordLike, isRandom, isStandIn } from "./judge-value.js";
import { readValue, type Span } from "./span.js";

/** `cue` is a quick test. In `pattern`, a group is the secret; without one, the secret is the value that follows. */
type Place = [cue: RegExp, pattern: string, fits?: (value: string) => boolean];

/** The rest of one command, which may go on over lines. */
const ARGS = "(?:[^\\n|;&]|(?<=\\\\\\r?)\\n){0,400}?";
const WORD = "[^\\s-]\\S{0,200} +";
const random = (value: string) => isRandom(value, 12);
const chosen = (value: string) => isPasswordLike(value) && /[a-z]/i.test(value);

/** What comes before a password on the command line of some programs. */
const flag = (programs: string, before: string, fits?: Place[2]): Place => [
  new RegExp(programs, "im"),
  `\\b(?:${programs})(?:\\.exe)?(?= )${ARGS} ${before}`,
  fits,
];

const PLACES: Place[] = [
  flag("mysql\\w*|mariadb[\\w-]*|7z[az]?|rar|unrar", "-p(?=\\S)"),
  flag("mysql\\w*|mariadb[\\w-]*", "-p +", chosen),
  [/sshpass/, "\\bsshpass +-p *"],
  flag(
    "login|mongo(?:sh|dump|restore|export|import)?|cqlsh|twine|useradd|usermod|cypher-shell|rabbitmqadmin|xfreerdp|rdesktop",
    "(?:-p[ =]+|/p:)",
    (value) => !/^[\d:]{1,11}$/.test(value),
  ),
  flag("sqlcmd|bcp|osql|tsql|zip|ipmitool|mosquitto_[ps]ub|unzip", "-P *"),
  flag("redis-cli|valkey-cli|keydb-cli", "-a +"),
  flag("ldap[a-z]+|security add-\\w+-password", "-w +"),
  flag("snmp[a-z]+", "-[cAX] +", (value) => value !== "public"),
  flag("openssl|nuget", "-[kK] +"),
  flag("ssh-keygen", "-[NP] +"),
  flag("secret set", "(?:-b|--body)[ =]"),
  flag("smbclient|rpcclient", "-U ?['\"]?[^\\s%]{1,100}%"),
  flag("lftp", "-u ['\"]?[^\\s,]{1,100},"),
  flag("sqlplus|expdp|impdp|rman|sqlldr", "[\\w=]{1,40}/(?!nolog)([^\\s@]{3,100})"),
  flag("htpasswd", `-[a-zA-Z]{0,3}b[a-zA-Z]{0,3} +(?:${WORD}){1,2}(?=\\S{1,200}(?: *$| [|>&]))`),
  flag("net use", "(?=[^\\s\\\\/]{5})", chosen),
  [
    /add_user|change_password|net user|wpa_passphrase/,
    `\\b(?:add_user|change_password|net user|wpa_passphrase) +${WORD}(?!/)`,
    chosen,
  ],
  [/login|authtoken|AUTH /, `\\b(?:vault login|add-authtoken|AUTH(?: default)?) +`, chosen],
  // A program that signs in takes its key as a word of its own.
  flag(
    "(?<=^[$> ]{0,2}[a-z][\\w-]{1,20} (?:auth )?)(?:login|alias set)",
    "(?=[\\w+/=-]{24,200}(?:\\s|$))",
    (value) => isRandom(value, 24) && !/^[\da-f]{8}-/.test(value),
  ),
  flag("signtool|certutil|schtasks|psexec", "[/-]r?p +", chosen),
  // Any program that is given a user.
  [
    / -p /i,
    " (?:-[uUnl]|--user(?:name)?)[ =][^\\s:]{1,60} +-[pP] +",
    (value) => chosen(value) && !/[:/]|^[a-z]+[-_.]/.test(value),
  ],
  [/SecureString/i, "ConvertTo-SecureString +(?:-String +)?(?=['\"])"],
  [/pass:/, " -pass(?:in|out|word)? +pass:"],
  [
    / -[uUa]|-user|-auth/,
    " (?:-[uU] ?|--(?:proxy-)?user[ =]|(?<=\\bhttps? .{0,200})(?:-a|--auth) )['\"]?[\\w.@+\\\\-]{0,100}:(?!//)",
    (value) => !/^\d{1,5}$|^(?:root|www-data|node|staff|nogroup|users)$/.test(value),
  ],
  [
    /stdin|sudo -S|chpasswd|with-token/,
    "\\b(?:echo|printf) +(?:-n +)?(?:['\"]?\\w{1,32}:)?(?=[^\\n|]{1,400}\\| *(?:sudo -S|(?:sudo )?chpasswd|[^\\n|]{0,200}--(?:(?:password-)?stdin|with-token)))",
  ],

  // Addresses.
  [/:\/\//, "://[^\\s:/@]{0,200}:(?!\\d{1,5}[/?#])([^\\s/]{1,300}|[^\\s@]{1,100})@(?=[\\w[$/{<])"],
  [/:\/\//, "://([\\w-]{20,200})(?::(?:x-oauth-basic)?)?@", random],
  [/@tcp\(|@unix\(/, ":([^\\s:]{3,200})@(?:tcp|unix)\\("],
  [/jdbc:oracle/, "jdbc:oracle:\\w{1,8}:\\w{1,40}/([^\\s@]{1,100})@"],
  [/[?&;]/, "[?&;](?:[\\w-]{0,20}[sS]ignature|sig|code|jwt|hmac|sid|ticket|appid)=([\\w%+/=.~-]{12,2000})", random],
  [
    /hook/,
    "(?:hooks\\.slack\\.com/\\w{1,12}|discord(?:app)?\\.com/api/webhooks|\\.office\\.com/webhook\\w{0,2}|hooks\\.zapier\\.com/hooks/catch|/bot/v2/hook)/([\\w/@-]{12,400})",
  ],
  [/:\d{4}:|:\*:/, "^[\\w.*-]{1,100}:(?:\\d{4}|\\*):[A-Za-z_*][\\w-]{0,60}:[A-Za-z_][\\w-]{0,60}:(\\S{3,200})$"], // .pgpass

  // Headers.
  [
    /bearer|basic/i,
    "\\b(?:[bB]earer|BEARER|[bB]asic) +([\\w.~+/-]{8,8192}=*)",
    (value) => isRandom(value, 12) || value.endsWith("="),
  ],
  [/authorization/i, "[aA]uthorization\\W{1,6}[A-Za-z-]{3,20} +(?!\\w{1,30}=[^=\\s])", chosen],
  [
    /[cC]ookie| -b /,
    "(?<=(?:[cC]ookie['\"]?: ?|--cookie |\\bcurl .{0,200}-b |cookie ?= ?)['\"]?(?:[\\w.-]{1,60}=[^\\s;]{0,500}; ?){0,12})(?<![\\w.-])(?!_g|Expires|Path|Domain)[\\w.-]{1,60}=([^\\s;'\"]{6,4096})",
    (value) => isRandom(value, 8) || (chosen(value) && !/^[a-z]+[_-]/.test(value)),
  ],

  // Statements and calls.
  [/identified/i, "\\b(?:IDENTIFIED|identified)(?: (?:WITH|with) \\w{1,40})? (?:BY|by) +(?=['\"]|\\S{1,100};)"],
  [/password '/i, "\\b(?:[uU][sS][eE][rR]|[rR][oO][lL][eE]) [^\\n;]{1,100}? (?:PASSWORD|password) (?=')"],
  [
    /auth|login|credential/i,
    "(?:[aA]uth ?= ?|Auth|[lL]ogin|[aA]uthenticate|Credentials?)\\(['\"][^'\"\\n]{1,100}['\"], ?(?=['\"])",
    chosen,
  ],
  // A host, a user and a password, in the order that most drivers take them.
  [
    /onnect|PDO|mysqli/,
    "(?:[cC]onnect(?:ion)?|PDO|mysqli)\\((?:(?:['\"][^'\"\\n]{1,200}['\"]|[$\\w]{1,40}), ?){2}(?=['\"])",
    chosen,
  ],
  [/machine /, "\\bmachine \\S{1,200}\\s{1,20}login \\S{1,100}\\s{1,20}password +"], // .netrc
  [/secret \d|password \d/, "\\b(?:secret|password) [05789] +", chosen], // Cisco

  // Sentences.
  [
    /log ?in|cred|sign in|account/i,
    "\\b(?:[lL]og ?in|[cC]reds|[cC]redentials|[sS]ign in|account)(?: (?:is|are|with|as|using))?:? +[\\w.@+-]{2,60}(?: ?/ ?|:)(?!/)",
    (value) => chosen(value) && !value.includes("/") && !/^[a-z]+[-_.]/.test(value),
  ],
  [
    / (?:as|is|for) /,
    "(?<![^\\s\"'`])([^\\s\"'`]{6,200})[\"'`]? (?:as|is|for) (?:the|my|our|your|its) (?:\\w{1,20} ){0,2}(?:password|passphrase|pw|token|secret|(?:api|API|secret|access) key)(?! ?\\w)",
    (value) => chosen(value) && !isCode(value) && !(isName(value) && /[_.-]/.test(value)),
  ],
  [
    /seed|mnemonic|recovery/i,
    "(?:(?:[sS]eed|[rR]ecovery) (?:phrase|words)|[mM]nemonic|MNEMONIC)(?: is:?|['\"]? ?[:=]) ?['\"]?((?:(?!the |and )[a-z]{3,8} ){11,23}[a-z]{3,8})",
  ],
];

const compiled = new Map<string, RegExp>();

export function* findByPlace(text: string): Generator<Span> {
  for (const [cue, source, fits] of PLACES) {
    if (!cue.test(text)) continue;
    const pattern = compiled.get(source) ?? new RegExp(source, "dgm");
    compiled.set(source, pattern);
    for (const match of text.matchAll(pattern)) {
      const span = match.indices?.[1] ?? readValue(text, match.index + match[0].length)?.span;
      const value = span ? text.slice(...span) : "";
      const isOption = /^--?[a-z]/.test(value) && isName(value.replace(/^-+/, "opt-"));
      if (span && value.length >= 3 && !isOption && !isStandIn(value) && (fits?.(value) ?? true)) yield span;
    }
  }
}
