import { readBare } from "./bare.js";
import { Mapping, maxDepth, type Value, withHash } from "./value.js";

const unusual = /[^\n -~\u00a0-\u2027\u202a-\ufefe\uff00-\ufffd]/;
const keyed = /([A-Za-z_][\w-]{0,99}):(?: +|$)/y;
const indicator = /^[-?:,[\]{}#&*!|>'"%@`]/;
const lineEnd = /^(?: *$| +#)/;
const flowItem = /^ *(?:"([^"\\]*)"|'([^']*)'|([\w./][\w./*-]*)) *$/;

const beyondPlain = Symbol("beyond plain YAML");

/**
 * Reads the plain block style in which both CC and ccontext-mcp write, and gives `undefined` for all else,
 * mistakes included. It spares a hook the loading of the YAML library, and a large plan most of its reading time.
 */
export function parsePlain(text: string): Value | undefined {
  if (unusual.test(text)) return undefined;
  try {
    return new PlainParser(text).document();
  } catch (error) {
    if (error === beyondPlain) return undefined;
    throw error;
  }
}

function giveUp(): never {
  throw beyondPlain;
}

function indentOf(line: string): number {
  let column = 0;
  while (line.charCodeAt(column) === 32) column++;
  return column;
}

/** `trimEnd` would also take the no-break and ideographic spaces, which YAML keeps. */
function trimSpaces(text: string): string {
  let end = text.length;
  while (text.charCodeAt(end - 1) === 32) end--;
  return text.slice(0, end);
}

class PlainParser {
  readonly #lines: string[];
  #row = 0;

  constructor(text: string) {
    this.#lines = text.split("\n");
  }

  document(): Value {
    const column = this.#nextIndent();
    const value = column < 0 ? null : this.#block(column, 0);
    return this.#nextIndent() < 0 ? value : giveUp();
  }

  get #line(): string {
    return this.#lines[this.#row] ?? "";
  }

  /** Moves to the next line with content, and gives its indent, or -1 at the end. */
  #nextIndent(): number {
    for (; this.#row < this.#lines.length; this.#row++) {
      const column = indentOf(this.#line);
      if (column < this.#line.length && this.#line[column] !== "#") return column;
    }
    return -1;
  }

  #block(column: number, depth: number): Value {
    if (depth > maxDepth / 2) giveUp();
    return this.#line.startsWith("- ", column) ? this.#list(column, depth + 1) : this.#mapping(column, depth + 1);
  }

  #list(column: number, depth: number): Value {
    const items: Value[] = [];
    do {
      keyed.lastIndex = column + 2;
      const isRecord = keyed.test(this.#line);
      items.push(isRecord ? this.#mapping(column + 2, depth) : this.#scalar(this.#line.slice(column + 2), column));
    } while (this.#nextIndent() === column && this.#line.startsWith("- ", column));
    return items;
  }

  #mapping(column: number, depth: number): Value {
    const mapping = new Mapping();
    do {
      keyed.lastIndex = column;
      const key = keyed.exec(this.#line)?.[1];
      if (!key || mapping.has(key) || readBare(key) !== key) giveUp();
      mapping.lines.push(this.#row + 1);
      const rest = this.#line.slice(keyed.lastIndex);
      const value = rest === "" || rest[0] === "#" ? this.#nested(column, depth) : this.#scalar(rest, column);
      mapping.set(key, rest.includes("#") ? withHash(key, value, () => rest) : value);
    } while (this.#nextIndent() === column);
    return mapping;
  }

  #nested(parent: number, depth: number): Value {
    this.#row++;
    const column = this.#nextIndent();
    const belongs = column > parent || (column === parent && this.#line.startsWith("- ", column));
    return belongs ? this.#block(column, depth) : null;
  }

  #scalar(rest: string, parent: number): Value {
    this.#row++;
    if (rest[0] === "'") return this.#singleQuoted(rest.slice(1), parent);
    if (rest[0] === '"') return doubleQuoted(rest);
    if (rest[0] === "[") return flowList(rest);
    if (rest === "|" || rest === "|-") return this.#literal(parent) + (rest === "|" ? "\n" : "");
    if (rest === "{}") return new Mapping();
    if (rest === "" || rest[0] === " " || indicator.test(rest)) giveUp();

    const comment = rest.indexOf(" #");
    let text = trimSpaces(comment < 0 ? rest : rest.slice(0, comment));
    for (let more = comment < 0 && this.#folded(parent); more; more = this.#folded(parent)) {
      if (/(?:^|\s)#/.test(more)) giveUp();
      text += trimSpaces(more);
    }
    return /:(?:[ \n]|$)/.test(text) ? giveUp() : readBare(text);
  }

  /** The next line of a scalar, after the space or breaks that join it on. Empty when the scalar is over. */
  #folded(parent: number): string {
    for (let row = this.#row; row < this.#lines.length; row++) {
      const line = this.#lines[row] ?? "";
      const column = indentOf(line);
      if (column === line.length) continue;
      if (column <= parent) break;
      const joint = "\n".repeat(row - this.#row) || " ";
      this.#row = row + 1;
      return joint + line.slice(column);
    }
    return "";
  }

  #singleQuoted(first: string, parent: number): string {
    let text = "";
    for (let part = first; ; part = this.#folded(parent) || giveUp()) {
      let quote = part.indexOf("'");
      while (quote >= 0 && part[quote + 1] === "'") quote = part.indexOf("'", quote + 2);
      text += quote < 0 ? trimSpaces(part) : part.slice(0, quote);
      if (quote >= 0) return lineEnd.test(part.slice(quote + 1)) ? text.replaceAll("''", "'") : giveUp();
    }
  }

  #literal(parent: number): string {
    const column = indentOf(this.#line);
    if (column <= parent || column === this.#line.length) giveUp();
    const lines: string[] = [];
    for (; this.#row < this.#lines.length && (this.#line === "" || indentOf(this.#line) >= column); this.#row++) {
      if (this.#line !== "" && trimSpaces(this.#line) === "") giveUp();
      lines.push(this.#line.slice(column));
    }
    // Parsers disagree on a last line with no break, and on what follows a line of spaces.
    const last = this.#row === this.#lines.length ? this.#lines.at(-1) : undefined;
    if (last || (this.#line !== "" && trimSpaces(this.#line) === "")) giveUp();
    while (lines.at(-1) === "") lines.pop();
    return lines.join("\n");
  }
}

function doubleQuoted(rest: string): string {
  let end = 1;
  while (end < rest.length && rest[end] !== '"') end += rest[end] === "\\" ? 2 : 1;
  if (!lineEnd.test(rest.slice(end + 1))) giveUp();
  try {
    return JSON.parse(rest.slice(0, end + 1));
  } catch {
    giveUp();
  }
}

function flowList(rest: string): Value {
  const end = rest.indexOf("]");
  if (end < 0 || !lineEnd.test(rest.slice(end + 1))) giveUp();
  const items = end === 1 ? [] : rest.slice(1, end).split(",");
  return items.map((item) => {
    const [, double, single, bare = ""] = flowItem.exec(item) ?? giveUp();
    return double ?? single ?? readBare(bare);
  });
}
