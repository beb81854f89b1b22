// The files in which people keep instructions for agents.
import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { CcError, decodeText, markOf } from "@cc/base";
import { readText, statOf } from "@cc/base/files";
import ignore from "ignore";
import { pathInRoot } from "../guards/match-paths.js";

const MOST_BYTES = 1 << 20;
const MOST_FOLDERS = 5000;

/** The first group is the folder whose files it speaks of. */
const INSTRUCTION_FILE =
  /^((?:[^.][^/]*\/)*)(?:(?:agents|claude|gemini|qwen)(?:\.local|\.override)?\.md|\.cursorrules|\.cursor\/rules\/.+\.mdc?|\.claude\/(?:claude|rules\/.+)\.md|\.github\/(?:copilot-instructions|instructions\/.+\.instructions)\.md)$/i;
const NOT_SEARCHED = /^(?:node_modules|vendor|venv|\.(?!(?:cursor|claude|github)$).*)$/i;

/** "" for the root and for any other file. */
export const folderOf = (path: string) => INSTRUCTION_FILE.exec(path)?.[1] ?? "";

/** A repository can hold a link to any file of the machine. */
export function leadsOutside(root: string, path: string): boolean {
  let existing = join(root, path);
  while (!statOf(existing) && dirname(existing) !== existing) existing = dirname(existing);
  return pathInRoot(realpathSync(root), realpathSync(existing)) === undefined;
}

/** From the root, nearest first. Folders that git ignores hold other people's. */
export function findInstructionFiles(root: string): string[] {
  const ignored = ignore().add(readText(join(root, ".gitignore")) ?? "");
  const [folders, files]: [string[], string[]] = [[""], []];
  for (const folder of folders) {
    for (const entry of entriesOf(join(root, folder))) {
      const path = folder + entry.name;
      if (!entry.isDirectory()) {
        if (INSTRUCTION_FILE.test(path) && statOf(join(root, path))?.isFile() && !leadsOutside(root, path))
          files.push(path);
      } else if (folders.length < MOST_FOLDERS && !NOT_SEARCHED.test(entry.name)) {
        if (/(?:^|\/)\./.test(path) || !ignored.ignores(`${path}/`)) folders.push(`${path}/`);
      }
    }
  }
  return files;
}

/** A folder that cannot be listed, such as a container's volume, holds nothing of ours. */
function entriesOf(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    return [];
  }
}

/** `name` is how an error calls it. */
export function readInstructionFile(file: string, name: string) {
  const stat = statOf(file);
  if (!stat?.isFile())
    throw new CcError("INVALID_INPUT", `${name} is ${stat ? "no file" : "not there"}. Name a Markdown file.`);
  if (stat.size > MOST_BYTES) throw new CcError("LIMIT_EXCEEDED", `${name} is past the limit of 1 MiB. Split it.`);
  const bytes = readFileSync(file);
  const text = decodeText(bytes, name);
  if (text.includes("\0")) throw new CcError("INVALID_ENCODING", `${name} is not text. Save it as Markdown in UTF-8.`);
  return { text, mark: markOf(bytes) };
}
