import { conflictSides, type Document } from "../files/document.js";
import type { Problem, ProjectRule } from "../types.js";
import { isList, type Mapping } from "../yaml/value.js";
import { FieldReader } from "./field-reader.js";

export const maxRuleLength = 4000;
export const ruleIdPattern = /^[A-Za-z\d][\w-]{0,63}$/;

/** Removed rules wait here, outside git, since git knows nothing of one that was never committed. */
export const withdrawnFolder = ".cc/withdrawn";

/** A rule's id is its file's name. */
export function ruleIdOf(name: string): string {
  return name.slice(name.lastIndexOf("/") + 1, name.lastIndexOf("."));
}

/** One rule, or with conflict markers the rule of each side, so that no guard lapses in the middle of a merge. */
export function readRuleFile(document: Document, name: string): { rules: ProjectRule[]; problems: Problem[] } {
  const { broken } = document;
  const id = ruleIdOf(name);
  if (broken?.kind === "conflict") {
    const sides = Object.values(conflictSides(document) ?? {}).flatMap((side) => readRuleFile(side, name).rules);
    const message = "Git left conflict markers in this rule, so the guards of both sides hold.";
    const problem = { ...broken, ...(sides.length > 0 && { message }), fix: "Keep one side, and remove the markers." };
    return { rules: [...new Map(sides.map((rule) => [JSON.stringify(rule), rule])).values()], problems: [problem] };
  }
  const fields = new FieldReader(document.file);
  const { problems } = fields;
  const root = fields.root(document);
  if (!root) return { rules: [], problems };
  const rule = readRule(id, root, fields);
  const guarded = rule.deny_paths.length + rule.deny_commands.length > 0;
  if (!rule.text) fields.report(root.line("text"), "The rule has no text.", "Add `text:` with the rule's words.");
  if (rule.text.length > maxRuleLength) {
    const fix = "Keep the rule to a few sentences, and put the rest in a file that it names.";
    fields.report(root.line("text"), "The text is past the limit of 4,000 characters, and is cut there.", fix);
    rule.text = `${rule.text.slice(0, maxRuleLength).replace(/[\ud800-\udbff]$/, "")}…`;
  }
  // A misspelled guard would forbid nothing, and nobody would notice.
  const guards = [root.spelling("deny_paths"), root.spelling("deny_commands")];
  const unknown = [...root.keys()].find((key) => /^deny|^(?:paths?|commands?)$/i.test(key) && !guards.includes(key));
  if (unknown) fields.report(root.line(unknown), "This guard is unknown.", "Use deny_paths or deny_commands.");
  return { rules: rule.text || guarded ? [{ ...rule, text: rule.text || id }] : [], problems };
}

export function readRule(id: string, root: Mapping, fields = new FieldReader()): ProjectRule {
  return {
    id,
    text: fields.text(root, "text")?.trim() ?? "",
    deny_paths: readPatterns(root, "deny_paths", fields, /[,，]/),
    deny_commands: readPatterns(root, "deny_commands", fields, /, /),
  };
}

/** A list, or one text with an entry on each line or between commas. A word processor may have curled its quotes. */
function readPatterns(root: Mapping, key: string, fields: FieldReader, comma: RegExp): string[] {
  const texts = fields.texts(root, key);
  // A comma between brackets or straight quotes belongs to the pattern.
  const entry = new RegExp(
    `(?:\\{[^{}\\n]*\\}|\\[[^[\\]\\n]*\\]|"[^"\\n]*"|'[^'\\n]*'|(?!${comma.source}).)+|${comma.source}`,
    "g",
  );
  const split = (text: string) => (text.match(entry) ?? []).filter((part) => part.replace(comma, "") !== "");
  const entries = isList(root.field(key)) ? texts : texts.flatMap(split).map((text) => text.trim());
  return entries.map((text) => text.replace(/^[“”„‘’«](.*)[“”‘’»]$/s, "$1")).filter(Boolean);
}
