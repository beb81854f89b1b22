import type { Folder } from "../files/folder.js";
import { readContextFile, readNote, readReference } from "../records/context-file.js";
import { readPresenceFile } from "../records/presence-file.js";
import type { Outline } from "../types.js";
import { isList, Mapping } from "../yaml/value.js";

export function readOutline(folder: Folder, now: Date): Outline {
  const context = readContextFile(folder.document(folder.yamlName("context")));
  const presence = readPresenceFile(folder.document(folder.yamlName("presence")), now);
  return { ...context, ...presence, problems: [...context.problems, ...presence.problems] };
}

export function readArchivedNotes(folder: Folder): Pick<Outline, "notes" | "references"> {
  // Two branches may each have archived a note, and one of them may have brought it back.
  const { notes, references } = readContextFile(folder.document(folder.yamlName("context")));
  const read = <T extends { id: string }>(name: string, live: T[], decode: (record: Mapping) => T) => {
    const tree = folder.document(`archive/${name}.yaml`)?.tree;
    const records = (isList(tree) ? tree : []).flatMap((item) => (item instanceof Mapping ? [decode(item)] : []));
    const keyOf = (record: T) => JSON.stringify({ ...record, ttl: 0, expiring: true, keep: undefined });
    const seen = new Set(live.map(keyOf));
    return records.filter((record) => seen.size < seen.add(keyOf(record)).size);
  };
  return { notes: read("notes", notes, readNote), references: read("references", references, readReference) };
}
