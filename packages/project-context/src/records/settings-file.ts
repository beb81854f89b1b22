import type { Document } from "../files/document.js";
import type { Problem, Settings } from "../types.js";
import { Mapping } from "../yaml/value.js";
import { type Choice, flag, idStyle } from "./choices.js";
import { FieldReader } from "./field-reader.js";

const tier: Choice<keyof Settings["tiers"]> = { values: ["turn", "evolving", "core"] };

export function readSettingsFile(document: Document | undefined): { settings: Settings; problems: Problem[] } {
  const fields = new FieldReader(document?.file);
  const settings = readSettings((document && fields.root(document)) ?? new Mapping(), fields);
  return { settings, problems: fields.problems };
}

export function readSettings(root: Mapping, fields = new FieldReader()): Settings {
  const settings: Settings = { tiers: {}, ids: fields.choice(root, "ids", idStyle), intents: [] };
  const budget = fields.count(root, "budget", 1);
  if (budget !== undefined) settings.budget = budget;
  if (root.field("auto_cleanup") !== null) settings.auto_cleanup = fields.choice(root, "auto_cleanup", flag) === "true";

  const tiers = root.field("tiers") ?? new Mapping();
  if (tiers instanceof Mapping) {
    for (const name of tier.values) {
      const size = fields.count(tiers, name, 1);
      if (size !== undefined) settings.tiers[name] = size;
    }
  } else {
    fields.report(root.line("tiers"), '"tiers" has no fields.', "Give core, evolving or turn a size below it.");
  }

  for (const record of fields.records(root, "intents")) {
    const [name, description] = [fields.text(record, "name")?.trim(), fields.text(record, "description")?.trim()];
    if (name && description) settings.intents.push({ name, description, tier: fields.choice(record, "tier", tier) });
    else fields.report(record.line(), "This intent is incomplete.", "Give it a name and a description.");
  }
  return settings;
}
