import type { Scalar, YAMLMap } from "yaml";
import { Composer, type CST, isAlias, isMap, isScalar, Lexer, LineCounter, type ParsedNode, Parser } from "yaml";
import { readBare } from "./bare.js";
import { isList, Mapping, maxDepth, type Value, withHash } from "./value.js";
import { YamlError } from "./yaml-error.js";

/** Characters that aliases may stand for, in all. A few nested aliases can otherwise stand for gigabytes. */
const maxAliased = 1_000_000;
const syntaxFix =
  "Correct the YAML there: indent with spaces, and quote text that holds a colon or starts with a symbol.";

/** Slips that are hard to see, and for which the library's message points elsewhere. */
const slips: [RegExp, string, string][] = [
  [/^```/, "This is a Markdown code fence.", "Remove the lines with ```."],
  [/^[ -]*\w+(?::[^ \t\r\n]|：)/, "The key is not followed by a plain colon and space.", "Retype it as `key: value`."],
];

export interface ParsedText {
  value: Value;
  /** The same tree, with the place of each part in the text. */
  node: ParsedNode | null;
}

/** Reads any YAML, with aliases and `<<` expanded. Throws `YamlError`. */
export function parseFull(text: string): ParsedText {
  const lines = new LineCounter();
  const lineAt = (offset: number) => Math.max(1, lines.linePos(Math.min(offset, text.length - 1)).line);
  // The library's own check for repeated keys takes quadratic time.
  const composer = new Composer({ schema: "failsafe", uniqueKeys: false, keepSourceTokens: true });
  const [first, second, third] = composer.compose(tokens(text, lines), true, text.length);
  const error = first?.errors[0];
  if (error) {
    const line = lineAt(error.pos[0]);
    const source = text.slice(lines.lineStarts[line - 1], lines.lineStarts[line]);
    const [, message = `${error.message.slice(0, 200)}.`, fix = syntaxFix] =
      slips.find(([sign]) => sign.test(source)) ?? [];
    throw new YamlError(line, message, fix);
  }
  // A `---` after the last line starts a document with nothing in it.
  if (second && (third || !isScalar(second.contents) || second.contents.source !== "")) {
    throw new YamlError(lineAt(second.range[0]), "A second YAML document starts here.", "Keep one document in a file.");
  }
  const node = first?.contents ?? null;
  return { value: new Expander(text, lineAt).value(node, 0), node };
}

function* tokens(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === "error") return;
    }
    if (parser.stack.length > maxDepth) throw tooDeep(lines.lineStarts.length);
  }
  yield* parser.end();
}

function tooDeep(line: number): YamlError {
  return new YamlError(line, `The nesting is past the limit of ${maxDepth} levels.`, "Flatten it.");
}

function scalarValue({ type, tag, source }: Scalar.Parsed): Value {
  if (type === "PLAIN" && !tag?.endsWith(":str")) return readBare(source);
  // To YAML 1.1 these characters are line breaks, so ccontext-mcp indents what follows them.
  return type === "QUOTE_SINGLE" ? source.replace(/([\u2028\u2029]) +/g, "$1").replace(/\u0085 */g, " ") : source;
}

class Expander {
  readonly #text: string;
  readonly #lineAt: (offset: number) => number;
  readonly #anchors = new Map<string, { value: Value; size: number; height: number }>();
  #aliased = 0;
  #deepest = 0;

  constructor(text: string, lineAt: (offset: number) => number) {
    this.#text = text;
    this.#lineAt = lineAt;
  }

  value(node: ParsedNode | null, depth: number): Value {
    if (!node) return null;
    if (isAlias(node)) return this.#alias(node.source, this.#lineAt(node.range[0]), depth);
    const [aliased, deepest] = [this.#aliased, this.#deepest];
    this.#deepest = depth;
    let value: Value;
    if (isScalar(node)) value = scalarValue(node);
    else if (isMap(node)) value = this.#mapping(node, depth + 1);
    else value = node.items.map((item) => this.value(item, depth + 1));
    if (node.anchor) {
      const size = 1 + node.range[1] - node.range[0] + this.#aliased - aliased;
      this.#anchors.set(node.anchor, { value, size, height: this.#deepest - depth });
    }
    this.#deepest = Math.max(deepest, this.#deepest);
    return value;
  }

  #alias(name: string, line: number, depth: number): Value {
    const anchor = this.#anchors.get(name);
    if (!anchor) throw new YamlError(line, `*${name} refers to no anchor.`, "Quote text that starts with *.");
    this.#aliased += anchor.size;
    this.#deepest = Math.max(this.#deepest, depth + anchor.height);
    if (this.#deepest > maxDepth) throw tooDeep(line);
    if (this.#aliased <= maxAliased) return anchor.value;
    throw new YamlError(line, "Aliases expand past the limit of 1,000,000 characters.", "Use fewer aliases.");
  }

  #mapping(node: YAMLMap.Parsed, depth: number): Mapping {
    const mapping = new Mapping();
    const inherited: Value[] = [];
    for (const pair of node.items) {
      const line = this.#lineAt((pair.key ?? node).range[0]);
      if (!isScalar(pair.key)) throw new YamlError(line, "This key is not plain text.", syntaxFix);
      const { source: key, type } = pair.key;
      const value = this.value(pair.value, depth);
      if (key === "<<" && type === "PLAIN") {
        for (const parent of isList(value) ? value : [value]) inherited.push(parent);
        continue;
      }
      if (mapping.has(key)) throw new YamlError(line, `The key "${key}" appears twice.`, "Remove one of the two.");
      if (type === "PLAIN" && readBare(key) !== key)
        mapping.bareKeys = (mapping.bareKeys ?? new Set<string>()).add(key);
      const colon = this.#text.indexOf(":", pair.key.range[1]) + 1;
      const rest = () => this.#text.slice(colon, (this.#text.indexOf("\n", colon) + 1 || Number.POSITIVE_INFINITY) - 1);
      mapping.set(key, node.flow ? value : withHash(key, value, rest)).lines.push(line);
    }
    for (const parent of inherited) {
      if (!(parent instanceof Mapping)) throw new YamlError(mapping.line(), "<< needs a mapping.", syntaxFix);
      for (const [key, value] of parent) if (!mapping.has(key)) mapping.set(key, value);
    }
    return mapping;
  }
}
