import { dirname, join, resolve } from "node:path";
import { CcError } from "@cc/base";
import { statOf } from "@cc/base/files";
import type { Classifier } from "@cc/intent";
import { pathInRoot } from "../guards/match-paths.js";
import { cleanText } from "../observe/redact.js";
import { Ledger } from "../rules/ledger.js";
import { isOpen, readImported } from "../rules/suggestions.js";
import type { SessionScope } from "../runtime.js";
import { checkTexts } from "../validate.js";
import { findInstructionFiles, leadsOutside, readInstructionFile } from "./instruction-files.js";
import { type Piece, readInstructions } from "./read-instructions.js";

const MOST_PIECES = 5000;
const LONGEST_RULE = 4000;

const RULES_HEADING =
  /\b(?:rules?|conventions?|guidelines?|style|standards?|practices|principles|constraints|polic(?:y|ies)|preferences|boundaries|always|never|must|avoid|do['’]?s|don['’]?ts?)\b|規約|ルール|方針|禁止|规范|规则|约定/i;
/** A name and what it is, as in a list of folders or scripts, or a link alone. */
const DESCRIBES = /^(?:\*\*)?(?:`[^`]+`|\S*\/\S*)(?:\*\*)?(?:$| ?[:：] | [-–—#] )|^!?\[[^\]]*\]\([^)]*\)$|^@\S+$/;

/** A suggestion costs a glance and a missed rule is lost, so in doubt a list's item is offered. */
async function isRule({ text, under, listed }: Piece, classifier: Classifier): Promise<boolean> {
  if (text.length > LONGEST_RULE || !/\p{L}.*\p{L}/u.test(text) || /[:：]$/.test(text)) return false;
  const { statements } = await classifier.classify(text.replace(/\*\*|__/g, ""));
  const likely = Math.max(0, ...statements.map(({ kind, lasting }) => (kind === "rule" ? 1 : lasting)));
  if (DESCRIBES.test(text)) return likely >= 0.8;
  const orders = statements.some(({ kind }) => /^(?:request|temporary|withdrawal|goal)$/.test(kind));
  return likely >= (listed ? 0.1 : 0.3) || (listed && (orders || RULES_HEADING.test(under.slice(-2).join(" "))));
}

/** Reads the files, and the project's Markdown files that they include with `@`. */
function readFiles(root: string, names: readonly string[]) {
  const files = new Map<string, ReturnType<typeof readInstructions>>();
  const queue = new Set(names.map((name) => pathInRoot(root, name) || resolve(root, name)));
  for (const path of queue) {
    const { text } = readInstructionFile(resolve(root, path), path);
    const read = readInstructions(text, path);
    files.set(path, read);
    for (const [, named = ""] of read.pieces.flatMap((piece) => [
      ...piece.text.matchAll(/(?<!\S)@(\S{1,200}\.md)\b/g),
    ])) {
      const included = pathInRoot(root, named, dirname(path));
      if (included && statOf(join(root, included))?.isFile() && !leadsOutside(root, included)) queue.add(included);
    }
  }
  return files;
}

const keyOf = (text: string, globs: readonly string[] = []) =>
  JSON.stringify([text.toLowerCase().replace(/[.。]$/, ""), globs]);

export async function importRules({ runtime, ref }: SessionScope, given?: readonly string[]) {
  if (ref.user === undefined)
    throw new CcError("INVALID_INPUT", "Suggestions are a user's. Open the session with a user.");
  const { root, store, project } = runtime;
  const files = readFiles(root, given ? checkTexts("files", given) : findInstructionFiles(root));
  if ([...files.values()].reduce((sum, { pieces }) => sum + pieces.length, 0) > MOST_PIECES)
    throw new CcError("LIMIT_EXCEEDED", "The files hold over 5,000 paragraphs and items. Import fewer at a time.");
  const classifier = await runtime.classifier();
  const found: { path: string; line: number; text: string; globs: string[] }[] = [];
  for (const [path, { pieces, globs }] of files) {
    for (const piece of pieces) {
      if (await isRule(piece, classifier)) found.push({ path, line: piece.line, text: cleanText(piece.text), globs });
    }
  }

  const { rules } = await project.readConfig();
  const added = await store.write(ref, async (stored) => {
    const earlier = await readImported(stored);
    const present = new Set(found.map(({ text, globs }) => keyOf(text, globs)));
    const known = new Set(rules.map((rule) => keyOf(rule.text, rule.for)));
    const own = (await stored.entries({ from: "user", kind: "rule" })).filter(({ scope }) => scope !== "session");
    for (const entry of [...earlier, ...own]) {
      const { text, details } = entry;
      const key = keyOf(text, details.conditions?.for);
      // Its file no longer says it.
      if (isOpen(entry) && files.has(details.file?.path ?? "") && !present.has(key)) await stored.removeEntry(entry);
      else known.add(key);
    }
    const ledger = new Ledger(stored, { origin: "user", at: runtime.now().toISOString() }, rules);
    const fresh = found.filter(({ text, globs }) => !known.has(keyOf(text, globs)) && known.add(keyOf(text, globs)));
    for (const { path, line, text, globs } of fresh) {
      // With no session and no worth as a lasting remark, it reaches no brief.
      const details = { file: { path, line }, ...(globs.length > 0 && { conditions: { for: globs } }) };
      await ledger.add({ kind: "remark", text, details }, { personal: true });
    }
    return fresh;
  });
  const count = (list: typeof found, file: string) => list.filter(({ path }) => path === file).length;
  return { files: [...files.keys()].map((file) => ({ file, found: count(found, file), added: count(added, file) })) };
}
