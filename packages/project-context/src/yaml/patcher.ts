import { isCollection, isMap, isScalar, isSeq, type Pair, type ParsedNode, type YAMLMap, type YAMLSeq } from "yaml";
import { alignItems } from "./align-items.js";
import type { ParsedText } from "./parse-full.js";
import { render, renderInline, renderValue } from "./render.js";
import { Splices } from "./splices.js";
import { isList, isSame, Mapping, Sentence, type Value } from "./value.js";

type ParsedPair = Pair<ParsedNode, ParsedNode | null>;

/** Walks the library's document beside the wanted data, and splices the text wherever the two differ. */
export class Patcher {
  readonly #splices: Splices;
  readonly #literals: boolean;

  constructor(text: string, literals: boolean) {
    this.#splices = new Splices(text);
    this.#literals = literals;
  }

  patch({ node, value }: ParsedText, target: Value): string {
    if (!node) return this.#splices.text + render(target);
    if (!this.#descend(node, value, target, false)) {
      const [start, end] = [node.range[0], this.#end(node)];
      if (start === end) return this.#splices.text + render(target);
      this.#splices.replace(start, end, render(target).slice(0, -1));
    }
    return this.#splices.apply();
  }

  /** Patches inside a node. `false` means that it must be replaced whole. */
  #descend(node: ParsedNode, before: Value, after: Value, inFlow: boolean): boolean {
    if (isSame(before, after)) return true;
    if (!isCollection(node) || node.items.length === 0) return false;
    const flow = inFlow || node.flow === true;
    if (isMap(node) && before instanceof Mapping && after instanceof Mapping && after.size > 0) {
      return flow ? this.#flowMapping(node, before, after) : this.#blockMapping(node, before, after);
    }
    if (isSeq(node) && isList(before) && isList(after) && after.length > 0) {
      return flow ? this.#flowList(node, before, after) : this.#blockList(node, before, after);
    }
    return false;
  }

  #blockMapping(node: YAMLMap.Parsed, before: Mapping, after: Mapping): boolean {
    const splices = this.#splices;
    const pairs = new Map(node.items.map((pair) => [keyOf(pair), pair]));
    const first = node.items[0] as ParsedPair;
    const indent = splices.column(first.key.range[0]);
    // The first pair of a list item shares its line with the dash, so that line can neither go nor get another above.
    const afterDash = splices.text.slice(first.key.range[0] - indent, first.key.range[0]).trim() !== "";
    const isGone = (key: string) => before.has(key) && !after.has(key);
    if (afterDash && isGone(keyOf(first))) return false;

    let offset = afterDash ? splices.nextLine(this.#pairEnd(first)) : splices.lineStart(first.key.range[0]);
    const added: [number, string][] = [];
    for (const [key, value] of after) {
      const pair = pairs.get(key);
      if (pair) {
        if (!pair.value) return false;
        if (!this.#descend(pair.value, before.get(key) ?? null, value, false))
          this.#replace(pair, before.get(key), value, indent);
        offset = splices.nextLine(this.#pairEnd(pair));
      } else if (!isSame(before.get(key), value)) {
        added.push([offset, render(new Mapping([[key, value]]), indent, this.#literals)]);
      }
    }
    for (const [at, text] of added) splices.insert(at, text);
    for (const [key, pair] of pairs) if (isGone(key)) this.#removeLines(pair.key.range[0], this.#pairEnd(pair));
    return true;
  }

  /** Replaces the value of a block pair, and keeps the comment on the key's line. */
  #replace(pair: ParsedPair, before: Value | undefined, value: Value, indent: number): void {
    const splices = this.#splices;
    const node = pair.value as ParsedNode;
    const { head, body } = renderValue(value, indent, this.#literals);
    const colon = splices.text.indexOf(":", pair.key.range[1]) + 1;
    const said = before instanceof Sentence ? splices.text.indexOf(before.source, colon) + before.source.length : 0;
    const [start, end] = [said ? colon : node.range[0], Math.max(said, this.#pairEnd(pair))];
    const keyLineEnd = splices.nextLine(colon);
    const anchor = node.anchor ? ` &${node.anchor}` : "";
    const lead = `${anchor}${head && " "}${head}`;
    const header = node.srcToken?.type === "block-scalar" ? node.srcToken.props[0] : undefined;

    if (start >= keyLineEnd && end > colon) {
      splices.replace(colon, colon + (splices.text.startsWith(anchor, colon) ? anchor.length : 0), lead);
      splices.replace(splices.lineStart(start), splices.nextLine(end), body);
    } else if (header && "source" in header) {
      splices.replace(colon, start + header.source.length, lead);
      splices.replace(keyLineEnd, splices.nextLine(end), body);
    } else {
      splices.replace(colon, end, lead);
      splices.insert(splices.nextLine(end), body);
    }
  }

  #blockList(node: YAMLSeq.Parsed, before: readonly Value[], after: readonly Value[]): boolean {
    const splices = this.#splices;
    const tokens = node.srcToken?.type === "block-seq" ? node.srcToken.items : [];
    const dashes = tokens.flatMap(({ start }) => start.filter(({ type }) => type === "seq-item-ind"));
    const indent = splices.column(dashes[0]?.offset ?? 0);
    const removed = new Set(before.keys());
    let offset = splices.lineStart(dashes[0]?.offset ?? 0);
    alignItems(before, after).forEach((source = -1, index) => {
      const [item, value] = [node.items[source], after[index] ?? null];
      if (item && this.#descend(item, before[source] ?? null, value, false)) removed.delete(source);
      else splices.insert(offset, render([value], indent, this.#literals));
      if (item) offset = splices.nextLine(this.#end(item));
    });
    for (const index of removed) this.#removeLines(dashes[index]?.offset ?? 0, this.#end(node.items[index] ?? node));
    return true;
  }

  #flowMapping(node: YAMLMap.Parsed, before: Mapping, after: Mapping): boolean {
    if (node.items.some((pair) => !pair.value || !after.has(keyOf(pair)))) return false;
    const added = new Mapping([...after].filter(([key]) => !before.has(key)));
    for (const pair of node.items) {
      this.#flowValue(pair.value as ParsedNode, before.get(keyOf(pair)) ?? null, after.get(keyOf(pair)) ?? null);
    }
    const end = this.#pairEnd(node.items.at(-1) as ParsedPair);
    if (added.size > 0) this.#splices.insert(end, `, ${renderInline(added).slice(1, -1)}`);
    return true;
  }

  #flowList(node: YAMLSeq.Parsed, before: readonly Value[], after: readonly Value[]): boolean {
    for (const [index, item] of node.items.slice(0, after.length).entries()) {
      this.#flowValue(item, before[index] ?? null, after[index] ?? null);
    }
    const endOf = (count: number) => this.#end(node.items[count - 1] ?? node);
    const added = after.slice(before.length).map((value) => `, ${renderInline(value)}`);
    this.#splices.replace(endOf(Math.min(before.length, after.length)), endOf(before.length), added.join(""));
    return true;
  }

  #flowValue(node: ParsedNode, before: Value, after: Value): void {
    if (this.#descend(node, before, after, true)) return;
    this.#splices.replace(node.range[0], node.range[1], renderInline(after));
  }

  #removeLines(start: number, end: number): void {
    this.#splices.replace(this.#splices.lineStart(start), this.#splices.nextLine(end), "");
  }

  #pairEnd({ key, value }: ParsedPair): number {
    const isEmpty = !value || value.range[0] === value.range[1];
    return isEmpty ? this.#splices.text.indexOf(":", key.range[1]) + 1 : this.#end(value);
  }

  /** Where a node's last character is. The library's ranges also take in comments and blank lines that follow. */
  #end(node: ParsedNode): number {
    if (isMap(node) && !node.flow) return this.#pairEnd(node.items.at(-1) as ParsedPair);
    if (isSeq(node) && !node.flow) return this.#end(node.items.at(-1) as ParsedNode);
    let end = node.range[1];
    // In a `|+` block the blank lines are part of the text.
    if (isScalar(node) && /^[|>]\d?\+/.test(this.#splices.text.slice(node.range[0], node.range[0] + 3))) return end - 1;
    while (end > node.range[0] && " \r\n".includes(this.#splices.text.charAt(end - 1))) end--;
    return end;
  }
}

function keyOf({ key }: ParsedPair): string {
  return isScalar(key) ? key.source : "";
}
