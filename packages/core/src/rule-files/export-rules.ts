import { chmodSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { CcError, encodeText } from "@cc/base";
import { replaceFile, statOf } from "@cc/base/files";
import { pathInRoot } from "../guards/match-paths.js";
import { combineRules } from "../rules/list-rules.js";
import type { Runtime } from "../runtime.js";
import type { Rule } from "../types.js";
import { checkText } from "../validate.js";
import { blockLine, piecesOf } from "./block-line.js";
import { BLOCK_END, BLOCK_START, findBlock, linesOf } from "./find-block.js";
import { leadsOutside, readInstructionFile } from "./instruction-files.js";

export { findInstructionFiles } from "./instruction-files.js";

const inForce = (rules: readonly Rule[]) => rules.filter(({ status }) => status === "active");

/** A formatter may have wrapped the lines or changed their bullets. */
function holds(block: readonly string[], rules: readonly Rule[], mayStay: readonly Rule[] = []): boolean {
  const pieces = piecesOf(block.join(""));
  const allowed = new Set(["", ...[...rules, ...mayStay].map(blockLine)]);
  return rules.every((rule) => pieces.has(blockLine(rule))) && [...pieces].every((piece) => allowed.has(piece));
}

/** The line of a block that is out of date. A rule whose day has passed says so itself, so time alone outdates nothing. */
export function findStaleBlock(text: string, name: string, rules: readonly Rule[]): number | undefined {
  const lines = linesOf(text);
  const block = findBlock(lines, name);
  const lapsed = rules.filter(({ status }) => status === "fulfilled");
  return block && !holds(lines.slice(block.start + 1, block.end), inForce(rules), lapsed) ? block.start + 1 : undefined;
}

export async function exportRules(runtime: Runtime, given = "AGENTS.md") {
  const { root } = runtime;
  const named = resolve(root, checkText("file", given));
  const inRoot = pathInRoot(root, named);
  const file = inRoot || named;
  if (inRoot && leadsOutside(root, inRoot))
    throw new CcError(
      "NOT_ALLOWED",
      `${file} is a link out of the project. To write there, name the file that it leads to.`,
    );
  if (/\.(?!(?:mdc?|mdx|markdown|txt)$)\w+$/i.test(file.replace(/(?:^|.*[\\/])\.?/, "")))
    throw new CcError("INVALID_INPUT", `${file} is no Markdown file. Name one such as AGENTS.md.`);
  const config = await runtime.project.readConfig();
  const broken = config.problems.find((problem) => /[\\/]rules[\\/]/.test(problem.file));
  if (broken)
    throw new CcError(
      "INVALID_STATE",
      `Nothing was exported. ${broken.file}:${broken.line}: ${broken.message} ${broken.fix}`,
    );

  const rules = inForce(combineRules([], config.rules, [], runtime.now()));
  const stat = statOf(named);
  const { text, mark } = stat ? readInstructionFile(named, file) : { text: "", mark: null };
  const lines = linesOf(text);
  const block = findBlock(lines, file);
  const result = { file, rules: rules.length };
  if (block ? holds(lines.slice(block.start + 1, block.end), rules) : rules.length === 0)
    return { ...result, changed: false };

  const eol = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const list = rules.length > 0 ? ["## Project rules", "", ...rules.map((rule) => `- ${blockLine(rule)}`), ""] : [];
  const inner = ["", ...list].map((line) => line + eol).join("");
  const gap = text === "" || text.endsWith(eol + eol) ? "" : text.endsWith(eol) ? eol : eol + eol;
  const written = block
    ? [...lines.slice(0, block.start + 1), inner, ...lines.slice(block.end)].join("")
    : text + gap + BLOCK_START + eol + inner + BLOCK_END + eol;
  if (!findBlock(linesOf(written), file))
    throw new CcError("INVALID_INPUT", `${file} ends inside a code block or a comment. Close that, and export again.`);
  // CLAUDE.md is often a link to AGENTS.md, and stays one.
  const target = stat ? realpathSync(named) : named;
  replaceFile(target, encodeText(written, mark), stat?.mode);
  if (stat) chmodSync(target, stat.mode);
  return { ...result, changed: true };
}
