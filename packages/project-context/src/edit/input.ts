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

  text(key: string): string | undefined {
    const value = this.#value(key);
    if (value === undefined || typeof value === "string") return value;
    throw invalid(`${this.#subject}: ${key} must be a string.`);
  }

  /** Text that may be left out, but not wiped. */
  filled(key: string): string | undefined {
    const text = this.text(key);
    if (text?.trim() === "") throw invalid(`${this.#subject}: ${key} must not be blank.`);
    return text;
  }

  required(key: string): string {
    return this.filled(key) ?? this.missing(key);
  }

  missing(key: string): never {
    throw invalid(`${this.#subject} needs ${key}.`);
  }

  choice<T extends string>(key: string, choice: Choice<T>, noun = key): T | undefined {
    const text = this.text(key);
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

  texts(key: string): string[] | undefined {
    const list = this.list(key);
    if (!list || list.every((item) => typeof item === "string" && item.trim())) return list as string[] | undefined;
    throw invalid(`${this.#subject}: each entry of ${key} must be a string that is not blank.`);
  }
}
