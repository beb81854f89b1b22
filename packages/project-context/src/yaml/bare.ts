// How YAML 1.1 reads an unquoted scalar: https://yaml.org/type/. ccontext-mcp's version hash depends on it.

const nothing = /^(?:~|null|Null|NULL|)$/;
const truth = /^(?:yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const falsehood = /^(?:no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const integer = /^[-+]?(?:0b_*[01][01_]*|0x_*[\da-fA-F][\da-fA-F_]*|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d)*)$/;
const decimal = /^(?:(?:[-+]?\d[\d_]*\.|\.\d)[\d_]*(?:[eE][-+]\d+)?|[-+]?\d[\d_]*(?::[0-5]?\d)+\.[\d_]*)$/;
const unbounded = /^(?:[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$/;
const day = /^\d{4}-\d\d-\d\d$/;
const moment =
  /^(\d{4})-(\d\d?)-(\d\d?)(?:[Tt]|[ \t]+)(\d\d?):(\d\d):(\d\d)(?:\.(\d*))?(?:[ \t]*(Z|([-+])(\d\d?)(?::(\d\d))?))?$/;
const typed = [truth, falsehood, integer, decimal, unbounded, day, moment];

/** An unquoted boolean, number or date. It keeps its spelling, since most of our fields want text. */
export class Bare {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }

  /** Integers are `bigint`, floats `number`, and dates ISO text as Python prints it. */
  get value(): boolean | bigint | number | string | null {
    const { source } = this;
    if (truth.test(source) || falsehood.test(source)) return truth.test(source);
    const digits = source.replace(/^[-+]|_/g, "");
    const sign = source.startsWith("-") ? -1 : 1;
    if (integer.test(source)) {
      const parts = digits.replace(/^0(?=\d)/, "0o").split(":");
      return BigInt(sign) * parts.reduce((sum, part) => sum * 60n + BigInt(part), 0n);
    }
    if (decimal.test(source)) return sign * digits.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
    if (unbounded.test(source)) return /nan/i.test(source) ? Number.NaN : sign * Number.POSITIVE_INFINITY;
    return isoMoment(source) ?? source;
  }

  get data(): boolean | number | string | null {
    const { value } = this;
    return typeof value === "bigint" ? Number(value) : value;
  }
}

/** The value of an unquoted scalar. */
export function readBare(source: string): null | string | Bare {
  if (source.length > 400 || (source.length > 5 && !/^[-+.\d]/.test(source))) return source;
  if (nothing.test(source)) return null;
  return typed.some((pattern) => pattern.test(source)) ? new Bare(source) : source;
}

/** A timestamp in any of YAML's spellings, as ISO 8601. */
export function isoMoment(source: string): string | undefined {
  const match = moment.exec(source);
  if (!match) return undefined;
  const [, year, month, date, hour, minute, second, fraction = "", zone, sign = "+", zoneHour, zoneMinute] = match;
  const two = (part = "0") => part.padStart(2, "0");
  const micros = fraction.slice(0, 6).padEnd(6, "0");
  const time = `${two(hour)}:${minute}:${second}${micros === "000000" ? "" : `.${micros}`}`;
  const offset = `${sign}${two(zoneHour)}:${two(zoneMinute)}`.replace("-00:00", "+00:00");
  return `${year}-${two(month)}-${two(date)}T${time}${zone ? offset : ""}`;
}
