import type { Folder } from "../files/folder.js";
import { readContextFile } from "../records/context-file.js";
import { readPresenceFile } from "../records/presence-file.js";
import type { Outline } from "../types.js";

export function readOutline(folder: Folder, now: Date): Outline {
  const context = readContextFile(folder.document(folder.yamlName("context")));
  const presence = readPresenceFile(folder.document(folder.yamlName("presence")), now);
  return { ...context, ...presence, problems: [...context.problems, ...presence.problems] };
}
