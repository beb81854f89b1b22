import { CcError } from "@cc/base";
import { shortened } from "../problem.js";
import { advise, type Choice, choose } from "../records/choices.js";

export function invalid(message: string): CcError {
  return new CcError("INVALID_INPUT", message);
}

/** `noun` is capitalised, as in "Task". The wording is ccontext-mcp's. */
export function notFound(noun: string, id: string): CcError {
  return new CcError(`${noun.toUpperCase()}_NOT_FOUND`, `${noun} not found: ${shortened(id)}`);
}

export function invalidTaskId(id: string): CcError {
  return invalid(`Invalid task ID format: ${shortened(id)}. Use T and digits, such as T001.`);
}

export function noSuchTask(id: string): CcError {
  return /[/\\.]/.test(id) ? invalidTaskId(id) : notFound("Task", id);
}

/** Characters in a name, a goal, a note or any other field. A sketch may be a whole design document. */
export const maxTextLength = (key: string) => (key === "sketch" ? 1_000_000 : 100_000);

/** The fields of an op, checked as they are taken, since ops come from models. `null` counts as absent. */
export class Input {
  readonly #fields: Record<string, unknown>;
  readonly #subject: string;

  /** `subject` names the op, or the part of it, in errors. */
  constructor(fields: unknown, subject: string) {
    if (typeof fields !== "object" || fields === null || Array.isArray(fields)) {
      throw invalid(`${subject} must be an object.`);
    }
    this.#fields = fields as Record<string, unknown>;
    this.#subject = subject;
  }

  /** An empty list for a field that is no list is a model's way to say "nothing". */
  #value(key: string): unknown {
    const value = this.#fields[key] ?? undefined;
    return Array.isArray(value) && value.length === 0 ? undefined : value;
  }

  text(key: string, most = maxTextLength(key)): string | undefined {
    const value = this.#value(key);
    if (value !== undefined && typeof value !== "string") throw invalid(`${this.#subject}: ${key} must be a string.`);
    if (value === undefined || value.length <= most) return value;
    const message = `${this.#subject}: ${key} is past the limit of ${most.toLocaleString("en")} characters.`;
    throw new CcError("LIMIT_EXCEEDED", `${message} Put the text in a file, and name that file here.`);
  }

  /** Text that may be left out, but not wiped. */
  filled(key: string, most?: number): string | undefined {
    const text = this.text(key, most);
    if (text?.trim() === "") throw invalid(`${this.#subject}: ${key} must not be blank.`);
    return text;
  }

  required(key: string, most?: number): string {
    return this.filled(key, most) ?? this.missing(key);
  }

  missing(key: string): never {
    throw invalid(`${this.#subject} needs ${key}.`);
  }

  choice<T extends string>(key: string, choice: Choice<T>, noun = key): T | undefined {
    const given = this.#value(key);
    const text = typeof given === "number" || typeof given === "boolean" ? String(given) : this.text(key);
    const value = text === undefined ? undefined : choose(choice, text);
    if (text !== undefined && !value) throw invalid(`Invalid ${noun}: ${shortened(text)}. ${advise(choice)}`);
    return value;
  }

  integer(key: string, least: number, most: number): number | undefined {
    const given = this.#value(key);
    if (given === undefined) return undefined;
    const value = typeof given === "string" && given.trim() ? Number(given) : given;
    if (typeof value !== "number" || !Number.isInteger(value)) throw invalid(`${key} must be a whole number`);
    if (value < least || value > most) throw invalid(`${key} must be between ${least} and ${most}`);
    return value;
  }

  list(key: string): unknown[] | undefined {
    const value = this.#fields[key] ?? undefined;
    if (value === undefined || Array.isArray(value)) return value;
    throw invalid(`${this.#subject}: ${key} must be a list.`);
  }

  /** A list of ids or labels, which may also come as one text with commas. */
  words(key: string): string[] {
    const texts = typeof this.#fields[key] === "string" ? [this.text(key) ?? ""] : (this.texts(key) ?? []);
    const words = texts.flatMap((text) => text.split(",").map((word) => word.trim())).filter(Boolean);
    if (words.length <= 1000 && words.every((word) => word.length <= 200)) return words;
    throw new CcError("LIMIT_EXCEEDED", `${this.#subject}: ${key} takes up to 1,000 entries of 200 characters.`);
  }

  /** Makes a look-up that gives `null`, which removes a field, for those that `clear` names. */
  cleared(allowed: readonly string[]): (key: string) => null | undefined {
    const keys = this.words("clear").map((key) => (key === "milestone" ? "milestone_id" : key));
    if (!keys.every((key) => allowed.includes(key))) throw invalid(`clear takes ${allowed.join(", ")}.`);
    return (key) => (keys.includes(key) ? null : undefined);
  }

  texts(key: string): string[] | undefined {
    const list = this.list(key);
    if (!list || list.every((item) => typeof item === "string" && item.trim())) return list as string[] | undefined;
    throw invalid(`${this.#subject}: each entry of ${key} must be a string that is not blank.`);
  }
}
