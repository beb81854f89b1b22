import { randomBytes } from "node:crypto";
import { CcError } from "@cc/base";
import { quoted } from "../problem.js";
import { globFault, readUntil } from "../records/conditions.js";
import { maxRuleLength, readRule, ruleIdOf, ruleIdPattern, withdrawnFolder } from "../records/rule-file.js";
import { type Fields, Mapping } from "../yaml/value.js";
import type { Draft, Editor } from "./draft.js";
import { type Input, invalid, notFound } from "./input.js";

/** Letter case is ignored, since two such files could not both be checked out on macOS or Windows. */
function findRule(draft: Draft, id: string, directory = "rules"): string | undefined {
  return draft.list(directory).find((name) => ruleIdOf(name).toLowerCase() === id.toLowerCase());
}

function requireRule(draft: Draft, input: Input, directory?: string): string {
  const id = input.required("id");
  const name = findRule(draft, id, directory);
  if (!name) throw notFound("Rule", id);
  return name;
}

function terms(input: Input): Fields {
  const list = (key: string) => (input.texts(key)?.length === 0 ? null : input.texts(key));
  const given = input.filled("until");
  const until = given === "never" ? null : given && readUntil(given);
  if (given && until === undefined) throw invalid(`Invalid until ${quoted(given)}. Use a day such as 2027-01-31.`);
  const fault = globFault(list("for") ?? []) ?? globFault(list("deny_paths") ?? []);
  if (fault) throw invalid(`${fault.message} ${fault.fix}`);
  return {
    for: list("for"),
    until,
    require_commands: list("require_commands"),
    deny_paths: list("deny_paths"),
    deny_commands: list("deny_commands"),
  };
}

function result(verb: string, name: string, root: Mapping, before = root) {
  const id = ruleIdOf(name);
  return { id, summary: `${verb} ${id}`, record: readRule(id, root), before: readRule(id, before) };
}

export const rules = {
  add(draft, input) {
    const id = input.filled("id") ?? `r${randomBytes(4).toString("hex")}`;
    if (!ruleIdPattern.test(id)) throw invalid(`Invalid rule id ${quoted(id)}. Use up to 64 letters, digits, - and _.`);
    if (findRule(draft, id)) throw new CcError("RULE_EXISTS", `Rule already exists: ${id}`);
    const [name, root] = [
      `rules/${id}.yaml`,
      Mapping.of({ id, text: input.required("text", maxRuleLength), ...terms(input) }),
    ];
    draft.put(name, root);
    return result("Added", name, root);
  },

  update(draft, input) {
    const name = requireRule(draft, input);
    const before = draft.open(name);
    const root = before.with({ text: input.filled("text", maxRuleLength), ...terms(input) });
    draft.put(name, root);
    return result("Updated", name, root, before);
  },

  remove(draft, input) {
    const name = requireRule(draft, input);
    const root = draft.open(name);
    draft.move(name, name.replace("rules", withdrawnFolder));
    return result("Removed", name, root);
  },

  restore(draft, input) {
    const name = requireRule(draft, input, withdrawnFolder);
    if (findRule(draft, ruleIdOf(name))) throw new CcError("RULE_EXISTS", `Rule already exists: ${ruleIdOf(name)}`);
    const root = draft.open(name);
    draft.move(name, name.replace(withdrawnFolder, "rules"));
    return result("Restored", name, root);
  },
} satisfies Record<string, Editor>;
