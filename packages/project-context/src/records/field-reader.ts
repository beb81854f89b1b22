import type { Document } from "../files/document.js";
import { quoted } from "../problem.js";
import type { Problem } from "../types.js";
import { isList, Mapping, textOf, type Value } from "../yaml/value.js";
import { advise, type Choice, choose } from "./choices.js";

/** So that one large file of the wrong kind cannot flood a reply. */
const maxProblems = 20;

/** Takes typed fields out of a file. What is wrong is noted, and gives the field's default. */
export class FieldReader {
  readonly problems: Problem[] = [];
  readonly #file: string;

  constructor(file = "") {
    this.#file = file;
  }

  report(line: number, message: string, fix: string, kind: Problem["kind"] = "invalid"): void {
    if (this.problems.length < maxProblems) this.problems.push({ kind, file: this.#file, line, message, fix });
  }

  /** The file's fields. `undefined` when it has none to give, which is then the only problem. */
  root({ broken, tree }: Document): Mapping | undefined {
    if (broken) this.problems.push(broken);
    else if (tree === null || tree instanceof Mapping) return tree ?? new Mapping();
    else this.report(1, "The file holds no fields.", "Write it as `key: value` lines.", "unreadable");
    return undefined;
  }

  text(record: Mapping, key: string): string | null {
    const value = record.field(key);
    const text = textOf(value);
    if (text === null && value !== null) {
      this.report(record.line(key), `"${key}" is not text.`, "Put the value in quotes.");
    }
    return text;
  }

  choice<T extends string>(record: Mapping, key: string, choice: Choice<T>): T {
    const text = this.text(record, key);
    const value = text ? choose(choice, text) : undefined;
    if (text && !value) this.report(record.line(key), `Unknown ${key} ${quoted(text)}.`, advise(choice));
    return value ?? choice.values[0];
  }

  /** A whole number of at least `least`, quoted or not. */
  count(record: Mapping, key: string, least: number): number | undefined {
    const text = this.text(record, key);
    if (text === null) return undefined;
    const number = Number(text.trim().replaceAll("_", "") || Number.NaN);
    if (Number.isSafeInteger(number) && number >= least) return number;
    this.report(record.line(key), `"${key}" is ${quoted(text)}.`, `Use a whole number from ${least} up.`);
    return undefined;
  }

  /** A list of texts. One text alone counts as a list of one. */
  texts(record: Mapping, key: string): string[] {
    const value = record.field(key);
    const texts = (isList(value) ? value : [value]).filter((item) => item !== null).map(textOf);
    if (texts.includes(null)) this.report(record.line(key), `"${key}" holds more than text.`, "Quote each entry.");
    return texts.filter((text): text is string => Boolean(text));
  }

  records(record: Mapping, key: string): Mapping[] {
    const value = record.field(key) ?? [];
    const fix = "Start each entry with a dash, and give its fields as `key: value` lines.";
    if (!isList(value)) this.report(record.line(key), `"${key}" is not a list.`, fix);
    const items: readonly Value[] = isList(value) ? value : [];
    const stray = items.findIndex((item) => item !== null && !(item instanceof Mapping));
    if (stray >= 0) this.report(record.line(key), `Entry ${stray + 1} of "${key}" has no fields.`, fix);
    return items.filter((item) => item instanceof Mapping);
  }
}
