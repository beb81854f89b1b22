// Whether a value can be a credential, as far as its own characters tell.

const VARIABLE =
  /^(?:\$(?:[{(]|env:|[A-Z_][A-Z\d_]*$|[a-z_][a-zA-Z_]*\d?(?:$|->|[.[])|\d$)|%\w+%|%\(?\w*\)?s$|[#@]?\{|<|\[|\\\()/;
const BLANKED = /^(?:[*•x.#_…-]+|x{4}.*)$|\*{4}|x{6}|\.{3}|…|\[redacted/i;
const STAND_IN =
  /^(?:your|insert|enter|replace|put|add)[_ -]|^your|[_ -]here$|^change[_-]?(?:me|it|this)$|^(?:redacted|placeholder|example|dummy|fake)(?![a-z\d])/i;
const LOCATION =
  /^(?:[a-z][\w+]{1,12}:\/\/|arn:|(?:~|\.{1,2})[\\/]|[A-Z]:\\|\/[a-z.][a-z\d_.-]*(?:\/|$))|\.(?:pem|key|json|txt|ya?ml|env|crt|p12|[jt]sx?|py)(?::\d+)*$/;

/** A variable, a template's slot, a file, or a blank that stands where a credential would. */
export const isStandIn = (value: string): boolean =>
  VARIABLE.test(value) || BLANKED.test(value) || STAND_IN.test(value) || LOCATION.test(value);

/** A name made of words, as programs have them: `order_id2`, `req.body.token`, `sha256Hex`. */
export function isName(value: string): boolean {
  if (!/^[A-Za-z_][\w.:/-]*$/.test(value)) return false;
  const pieces = value.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
  const inWords = pieces.filter((piece) => /^(?=.*[aeiouy])(?!.*[^aeiouy]{5})[a-z]{3,}$/i.test(piece)).join("");
  const numbers = pieces.filter((piece) => /\d/.test(piece));
  // Chance makes a few syllables, but seldom words of their usual length.
  if (value.length >= 20 && /^[A-Za-z\d]+$/.test(value) && value.length / pieces.length < 3.3) return false;
  return numbers.length <= 2 && inWords.length >= pieces.join("").length * (numbers.length > 0 ? 0.6 : 0.7);
}

/** Code that fetches a value: a call, an index, a member or a generic type. */
export function isCode(value: string): boolean {
  if (/\]\(|\?\.\[|\w\)\.\w|^this\.|^\/[*^]/.test(value)) return true;
  const [, name = "", rest] =
    /^[&*!@]?([A-Za-z_][\w$]*(?:(?:[?!]?\.|::|->)[A-Za-z_$][\w$]*)*)(?:[!?]?$|!?([([<].*))/.exec(value) ?? [];
  const isMember = /[.:>]/.test(name) && isName(name.replace(/[!?>$]/g, ""));
  if (rest === undefined) return isMember;
  return isMember || /^.(?:$|["'\\{]|.*[)\]>]$)/.test(rest) || (isName(name) && /^[a-z]+$|_|[a-z][A-Z]/.test(name));
}

/** Made by a machine: letters with digits, or in both cases, that form no words. */
export function isRandom(value: string, shortest: number): boolean {
  if (value.length < shortest || /\s/.test(value) || isName(value) || /^\d{4}-\d\d-\d\d|^v?\d+\.\d+\.\d/.test(value))
    return false;
  if (/\d/.test(value)) return /[a-z]/i.test(value) || /^\d{16,}$/.test(value);
  return value.length >= 16 && /[a-z][A-Z].*[a-z][A-Z]|^[a-z]+$|^[A-Z]+$/.test(value);
}

const TERMS =
  /^(?:(?:sha|md|aes|base|utf|u?int|argon|pbkdf|oauth|rs|hs|es|ipv|x|v|h)-?\d+\w{0,4}|\d+(?:[-+]|-\d+|-?(?:chars?|characters?|digits?|bytes?|bits?|days?|px|[smhd]))|2fa|1password|scram-sha-\d+|(?:mysql|caching)_\w+)$/i;

/** Made by a person to be hard to guess: it has a digit or a sign among its letters. */
export const isPasswordLike = (value: string): boolean =>
  value.length >= 5 &&
  !TERMS.test(value) &&
  (/\d|\w[!@#$%^&*+=~]+\w|^[A-Z]\w+[!@#$%^&*]$/.test(value) || isRandom(value, 16));

const ABOUT_A_VALUE =
  /^(?:str|string|text|char|varchar|bytes|int|number|bool|boolean|any|object|unknown|null|nil|none|undefined|empty|blank|true|false|yes|no|on|off|ok|n\/a|todo|tbd|optional|required|mandatory|hidden|missing|unset|invalid|incorrect|wrong|weak|strong|same|default|value|input|field|prompt|await|new|write|read|inherit|include|omit|same-origin|error|reset|(?:bearer|basic|token) ?|bcrypt|scrypt|[a-z]+(?:ed|ing))$/i;

/** A type, a state or a method, which says something of a credential without being one. */
export const isDescription = (value: string): boolean => ABOUT_A_VALUE.test(value) || TERMS.test(value);
