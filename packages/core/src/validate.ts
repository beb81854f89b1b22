// Checks for the library's arguments. zod would triple the time that a hook takes to start.
import { CcError } from "@cc/base";

const LONGEST_NAME = 512;

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "an array" : "an object";
  return typeof value === "function" ? "a function" : String(value);
}

export function invalid(name: string, expected: string, value: unknown): CcError {
  return new CcError("INVALID_INPUT", `${name} must be ${expected}, but it is ${shown(value)}.`);
}

export function checkObject<T>(name: string, value: T): T {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  throw invalid(name, "an object", value);
}

export function checkText(name: string, value: unknown): string {
  if (typeof value === "string" && value.trim() !== "") return value;
  throw invalid(name, "text that is not empty", value);
}

/** An id, a user or a namespace. Databases would alter a NUL or a lone surrogate, and so confuse two names. */
export function checkName(name: string, value: unknown): string {
  const text = checkText(name, value);
  if (text.length <= LONGEST_NAME && !/[\0\ud800-\udfff]/u.test(text)) return text;
  throw invalid(name, `well-formed text of at most ${LONGEST_NAME} characters`, value);
}

export function checkInteger(name: string, value: unknown, least: number, most?: number): number {
  if (typeof value === "number" && Number.isSafeInteger(value) && value >= least && value <= (most ?? value))
    return value;
  throw invalid(
    name,
    `a whole number ${most === undefined ? `of at least ${least}` : `from ${least} to ${most}`}`,
    value,
  );
}

export function checkChoice<T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === value);
  if (choice !== undefined) return choice;
  throw invalid(name, `one of ${choices.join(", ")}`, value);
}

export function checkTexts(name: string, value: unknown): string[] {
  if (Array.isArray(value)) return value.map((item) => checkText(`Each of ${name}`, item));
  throw invalid(name, "an array of texts", value);
}

/** Checks a value that may be left out. */
export function optional<T>(value: unknown, check: (value: unknown) => T): T | undefined {
  return value === undefined || value === null ? undefined : check(value);
}

/** A `text` that may be left out is absent when blank, since a model that must fill in every field sends "". */
export type Argument = { required?: true } & (
  | { kind: "text" | "name" | "texts" | "toggle" }
  | { kind: "integer"; min: number; max?: number }
  | { kind: "choice"; choices: readonly string[] }
);
export type Arguments = Record<string, Argument>;

type Kinds = { text: string; name: string; texts: string[]; toggle: boolean; integer: number };
export type ValueOf<A extends Argument> = A extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Kinds[A["kind"] & keyof Kinds];
type Checked<A extends Arguments> = {
  -readonly [Name in keyof A]: ValueOf<A[Name]> | (A[Name] extends { required: true } ? never : undefined);
};

function checkArgument(name: string, value: unknown, argument: Argument): unknown {
  const blank = argument.kind === "text" && typeof value === "string" && value.trim() === "";
  if (!argument.required && (value === undefined || value === null || blank)) return undefined;
  switch (argument.kind) {
    case "text":
      return checkText(name, value);
    case "name":
      return checkName(name, value);
    case "texts":
      return checkTexts(name, value);
    case "toggle":
      return Boolean(value);
    case "integer":
      return checkInteger(name, value, argument.min, argument.max);
    case "choice":
      return checkChoice(name, value, argument.choices);
  }
}

/** The declared fields of `given`, each checked. `what` names the whole in an error, as in "The options". */
export function checkArguments<A extends Arguments>(what: string, given: object, declared: A): Checked<A> {
  const fields = checkObject(what, given) as Record<string, unknown>;
  const checked = Object.entries(declared).map(([name, it]) => [name, checkArgument(name, fields[name], it)]);
  return Object.fromEntries(checked);
}
