import type { Folder } from "../files/folder.js";
import { readRuleFile, withdrawnFolder } from "../records/rule-file.js";
import { readSettingsFile } from "../records/settings-file.js";
import type { Problem, ProjectConfig, ProjectRule } from "../types.js";

const copyOf = (rule: ProjectRule) => structuredClone(rule);

export function readConfig(folder: Folder): ProjectConfig {
  const { settings, problems } = readSettingsFile(folder.document(folder.yamlName("cc")));
  const files = folder.loadAll("rules", readRuleFile);
  return {
    rules: files.flatMap(({ rules }) => rules.map(copyOf)),
    settings,
    problems: [...problems, ...files.flatMap((file) => file.problems), ...misnamedFiles(folder, "rules")],
  };
}

export function readWithdrawnRules(folder: Folder): ProjectRule[] {
  const live = new Set(readConfig(folder).rules.map(({ id }) => id.toLowerCase()));
  const rules = folder.loadAll(withdrawnFolder, readRuleFile).flatMap((file) => file.rules.slice(0, 1));
  return rules.filter(({ id }) => !live.has(id.toLowerCase())).map(copyOf);
}

/** What editors, merge tools and file managers leave behind, and a note for people. */
const litter = /^[.#]|~$|\.(?:bak|orig|rej|sw[a-p]|tmp)$|^(?:readme\b|thumbs\.db$|desktop\.ini$)/i;

/** Files that someone meant as a rule or a task, and that would otherwise be passed over in silence. */
export function misnamedFiles(folder: Folder, directory: "rules" | "tasks"): Problem[] {
  const isMeant = (name: string) => directory === "rules" || /^t\d+\.ya?ml\./i.test(name);
  const names = folder
    .names(directory)
    .filter((name) => !/\.ya?ml$/i.test(name) && !litter.test(name) && isMeant(name));
  return names.slice(0, 20).map((name) => ({
    kind: "unreadable",
    file: `${folder.label}/${directory}/${name}`,
    line: 1,
    message: `Only files that end in .yaml count as ${directory}, so this has no effect.`,
    fix: `Save it as ${directory}/${name.split(".")[0]}.yaml, or move it away.`,
  }));
}
