import type { Folder } from "../files/folder.js";
import { readRuleFile } from "../records/rule-file.js";
import { readSettingsFile } from "../records/settings-file.js";
import type { ProjectConfig } from "../types.js";

export function readConfig(folder: Folder): ProjectConfig {
  const { settings, problems } = readSettingsFile(folder.document(folder.yamlName("cc")));
  const files = folder.loadAll("rules", readRuleFile);
  return {
    rules: files.flatMap(({ rule }) =>
      rule ? [{ ...rule, deny_paths: [...rule.deny_paths], deny_commands: [...rule.deny_commands] }] : [],
    ),
    settings,
    problems: [...problems, ...files.flatMap((file) => file.problems)],
  };
}
