import { createHash } from "node:crypto";
import type { Folder } from "../files/folder.js";
import { readTaskFile } from "../records/task-file.js";
import { byCodePoint, canonicalJson } from "../yaml/canonical-json.js";
import { isList, Mapping, type Value } from "../yaml/value.js";

/** The hash that ccontext-mcp computes: of the data in `context.yaml` and the live tasks, whatever their layout. */
export function readVersion(folder: Folder, tasks = folder.loadAll("tasks", readTaskFile)): string {
  const hash = createHash("sha256");
  const context = folder.document(folder.yamlName("context"));
  if (context) hash.update(canonicalJson(withoutAges(context.tree)));
  const parts = tasks.map(({ hashed }) => hashed).sort((a, b) => byCodePoint(a.name, b.name));
  for (const { name, json } of parts) hash.update(name + json);
  return hash.digest("hex").slice(0, 12);
}

/** Ageing a note is no change to the plan. */
function withoutAges(tree: Value): Value {
  if (!(tree instanceof Mapping)) return tree;
  const strip = (list: Value | undefined) =>
    isList(list)
      ? list.map((item) => (item instanceof Mapping ? item.with({ ttl: null, score: null }) : item))
      : undefined;
  return tree.with({ notes: strip(tree.get("notes")), references: strip(tree.get("references")) });
}
