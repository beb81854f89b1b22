import type { Document } from "../files/document.js";
import type { Problem, ProjectRule } from "../types.js";
import type { Mapping } from "../yaml/value.js";
import { FieldReader } from "./field-reader.js";

export const ruleIdPattern = /^[A-Za-z\d][\w-]{0,63}$/;

/** A rule's id is its file's name. */
export function ruleIdOf(name: string): string {
  return name.slice("rules/".length, name.lastIndexOf("."));
}

export function readRuleFile(document: Document, name: string): { rule?: ProjectRule; problems: Problem[] } {
  const fields = new FieldReader(document.file);
  const { problems } = fields;
  const id = ruleIdOf(name);
  const root = fields.root(document);
  if (!root) return { problems };
  const rule = readRule(id, root, fields);
  if (!rule.text) fields.report(root.line("text"), "The rule has no text.", "Add `text:` with the rule's words.");
  // A misspelled guard would forbid nothing, and nobody would notice.
  const guards = [root.spelling("deny_paths"), root.spelling("deny_commands")];
  const unknown = [...root.keys()].find((key) => /^deny/i.test(key) && !guards.includes(key));
  if (unknown) fields.report(root.line(unknown), "This guard is unknown.", "Use deny_paths or deny_commands.");
  return rule.text ? { rule, problems } : { problems };
}

export function readRule(id: string, root: Mapping, fields = new FieldReader()): ProjectRule {
  return {
    id,
    text: fields.text(root, "text")?.trim() ?? "",
    deny_paths: fields.texts(root, "deny_paths"),
    deny_commands: fields.texts(root, "deny_commands"),
  };
}
