import { conflictSides, type Document } from "../files/document.js";
import { quoted } from "../problem.js";
import type { Problem, ProjectRule } from "../types.js";
import { isList, type Mapping } from "../yaml/value.js";
import { globFault, readUntil, splitPatterns } from "./conditions.js";
import { FieldReader } from "./field-reader.js";

export const maxRuleLength = 4000;
export const ruleIdPattern = /^[A-Za-z\d][\w-]{0,63}$/;

const TERMS = ["deny_paths", "deny_commands", "for", "until", "require_commands"];
const LIKE_A_TERM = /^(?:deny|requir|expir|untill)|^(?:paths?|commands?|globs?|apply_?to)$/i;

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
  const known = TERMS.map((key) => root.spelling(key));
  const unknown = [...root.keys()].find((key) => LIKE_A_TERM.test(key) && !known.includes(key));
  if (unknown) fields.report(root.line(unknown), "This guard or condition is unknown.", `Use ${TERMS.join(", ")}.`);
  return { rules: rule.text || guarded ? [{ ...rule, text: rule.text || id }] : [], problems };
}

/** A condition that cannot be read is left out, so that the rule holds everywhere and for good until it is mended. */
export function readRule(id: string, root: Mapping, fields = new FieldReader()): ProjectRule {
  const readGlobs = (key: string) => {
    const globs = readPatterns(root, key, fields);
    const fault = globFault(globs);
    if (fault) fields.report(root.line(key), fault.message, fault.fix);
    return { globs, fault };
  };
  const concerned = readGlobs("for");
  const required = readPatterns(root, "require_commands", fields, /, /);
  const given = fields.text(root, "until");
  const until = given && readUntil(given);
  if (given && !until)
    fields.report(
      root.line("until"),
      `"until" is ${quoted(given)}, which is no date.`,
      "Write a day such as 2027-01-31.",
    );
  return {
    id,
    text: fields.text(root, "text")?.trim() ?? "",
    deny_paths: readGlobs("deny_paths").globs,
    deny_commands: readPatterns(root, "deny_commands", fields, /, /),
    ...(concerned.globs.length > 0 && !concerned.fault && { for: concerned.globs }),
    ...(until && { until }),
    ...(required.length > 0 && { require_commands: required }),
  };
}

/** A list, or one text with several entries. A word processor may have curled its quotes. */
function readPatterns(root: Mapping, key: string, fields: FieldReader, comma?: RegExp): string[] {
  const texts = fields.texts(root, key);
  const entries = isList(root.field(key)) ? texts : texts.flatMap((text) => splitPatterns(text, comma));
  return entries.map((text) => text.replace(/^[“”„‘’«](.*)[“”‘’»]$/s, "$1")).filter(Boolean);
}
