import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Numbers } from "../edit/used-task-ids.js";
import { type Document, parseDocument } from "../files/document.js";
import { formatId, type IdPrefix } from "../records/ids.js";
import { rewrite } from "../yaml/rewrite.js";
import { idOf, isList, isSame, Mapping, type Value } from "../yaml/value.js";
import { type Sides, TreeMerge } from "./merge-trees.js";
import { runGit } from "./run-git.js";

export type Versions<T> = Record<keyof Sides, T>;

export interface Merged {
  /** With conflict markers around the lines of `conflicts`. */
  text: string;
  conflicts: string[];
  renumbered: { from: string; to: string }[];
}

/** The lists in which a record that shares an id gets another. */
const renumberable: Record<string, IdPrefix> = { milestones: "M", notes: "N", references: "R", steps: "S" };

/** What a milestone that leaves this id must note for the tasks that meant it. Without it, it waits for `repairIds`. */
type Trace = (id: string) => Mapping;

/**
 * Merges three versions of a file by record. Each version is first edited to hold the merged data. All that still
 * differs between them is comments, layout and true conflicts, and git's line merge then handles just those.
 * Gives `undefined` for a layout that cannot be edited. It must run inside `withYaml`.
 */
export function mergeDocuments(
  documents: Versions<Document>,
  retired: string[] = [],
  trace?: Trace,
): Merged | undefined {
  const trees = { base: documents.base.tree, ours: documents.ours.tree, theirs: documents.theirs.tree };
  const [base, ours, theirs] = (["base", "ours", "theirs"] as const).map((side) => {
    const merge = new TreeMerge(side);
    const renumbered: Merged["renumbered"] = [];
    const tree = renumber(merge.merge(trees) ?? null, trees, retired, renumbered, trace);
    const { text } = documents[side].content;
    // Their records take their new ids first, so that the comments above them stay with them.
    const start = side === "theirs" ? (rewrite(text, renamed(trees.theirs, renumbered)) ?? text) : text;
    return { tree, text: rewrite(start, tree), conflicts: merge.conflicts, renumbered };
  });
  if (ours?.text === undefined || theirs?.text === undefined) return undefined;
  const { conflicts, renumbered } = ours;
  const texts = { base: base?.text ?? "", ours: ours.text, theirs: theirs.text };
  if (conflicts.length > 0) return { text: mergeLines(texts).text, conflicts, renumbered };
  for (const favour of ["--union", "--ours"]) {
    const { text } = mergeLines(texts, favour);
    if (isSame(parseDocument("", Buffer.from(text)).tree, ours.tree)) return { text, conflicts, renumbered };
  }
  return { text: ours.text, conflicts, renumbered };
}

/** Git's own merge by line. */
export function mergeLines(texts: Versions<string | Buffer>, ...flags: string[]): { text: string; clean: boolean } {
  const scratch = mkdtempSync(join(tmpdir(), "cc-merge-"));
  try {
    for (const [side, text] of Object.entries(texts)) writeFileSync(join(scratch, side), text);
    const { status, output } = runGit(scratch, "merge-file", "-p", ...flags, "ours", "base", "theirs");
    const failed = status === null || status > 127;
    return { text: failed ? markWhole(texts) : output.toString(), clean: status === 0 };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Both versions in full, between conflict markers. */
export function markWhole({ ours, theirs }: Versions<string | Buffer>): string {
  const ended = (text: string) => (text.endsWith("\n") ? text : `${text}\n`);
  return `<<<<<<< ours\n${ended(String(ours))}=======\n${ended(String(theirs))}>>>>>>> theirs\n`;
}

function renumber(
  tree: Value,
  sides: Sides,
  retired: string[],
  renumbered: Merged["renumbered"],
  trace?: Trace,
): Value {
  if (!(tree instanceof Mapping)) return tree;
  let root = tree;
  for (const [key, prefix] of Object.entries(renumberable)) {
    const items = tree.field(key);
    if (!isList(items) || (prefix === "M" && !trace)) continue;
    const known = Object.values(sides).flatMap((side) => (side instanceof Mapping ? side.field(key) : []));
    const used = Numbers.of(prefix, [...known.map(idOf), ...retired]);
    const seen = new Set<string>();
    const distinct = items.map((item) => {
      const from = idOf(item);
      if (!from || seen.size < seen.add(from).size) return item;
      const to = formatId(prefix, used.add(used.highest + 1n).highest);
      renumbered.push({ from, to });
      return (item as Mapping).with({ id: to, was: prefix === "M" ? trace?.(from) : undefined });
    });
    root = root.with({ [key]: distinct });
  }
  return root;
}

function renamed(tree: Value, renumbered: Merged["renumbered"]): Value {
  if (isList(tree)) return tree.map((item) => renamed(item, renumbered));
  if (!(tree instanceof Mapping)) return tree;
  const lists = Object.keys(renumberable).map((key) => [key, renamed(tree.field(key), renumbered) ?? undefined]);
  return tree.with({ id: renumbered.find(({ from }) => from === idOf(tree))?.to, ...Object.fromEntries(lists) });
}
