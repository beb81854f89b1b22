/** Where a secret stands in a text. */
export type Span = [start: number, end: number];

/** A value as shells, configs and people write one: in quotes, or up to a blank. */
const VALUE =
  /\\(["'])(.{1,2000}?)\\\1|"((?:[^"\\\n]|\\.){1,2000})"|'([^'\n]{1,2000})'|`([^`\n]{1,2000})`|[“‘「『«]([^\n”’」』»]{1,300})[”’」』»]|["'`]?((?:(?![\s"'`\u2018-\u201f\u3000-\u9fff\uff00-\uffef]|\\[nr"']|<\/|[&;][\w -]{1,30}=[^=\s]).){1,8192})/y;

export interface Value {
  text: string;
  span: Span;
  quoted: boolean;
}

/** The value that begins at a place. A bare one leaves out the punctuation after it. */
export function readValue(text: string, at: number): Value | undefined {
  VALUE.lastIndex = at;
  const match = VALUE.exec(text);
  if (!match) return undefined;
  const bare = match[7];
  const whole = bare ?? match.slice(2).find((group) => group !== undefined) ?? "";
  const start = at + (bare ? match[0].length - bare.length : match[1] ? 2 : 1);
  const value = bare ? bare.replace(/[([<]/.test(bare) ? /[.,;:?]{1,4}$/ : /(?:\*\*|[.,;:?)\]}>]){1,4}$/, "") : whole;
  return { text: value, span: [start, start + value.length], quoted: !bare };
}
