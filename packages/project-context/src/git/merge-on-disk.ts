import { readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { retiredIds } from "../edit/used-task-ids.js";
import { type Document, parseDocument } from "../files/document.js";
import { fileError } from "../files/file-error.js";
import { Folder } from "../files/folder.js";
import { encodeFile } from "../files/text-file.js";
import { readContextFile } from "../records/context-file.js";
import { withYaml } from "../yaml/parse.js";
import { markWhole, mergeDocuments, mergeLines, type Versions } from "./merge-documents.js";
import type { MergePaths, MergeResult } from "./merge-driver.js";
import { isSameRecord } from "./merge-trees.js";

export async function mergeOnDisk(paths: MergePaths): Promise<MergeResult> {
  const { path = "context.yaml" } = paths;
  try {
    const bytes = {
      base: readFileSync(paths.base),
      ours: readFileSync(paths.ours),
      theirs: readFileSync(paths.theirs),
    };
    const { content, ...result } = await withYaml(() => mergeBytes(path, bytes));
    writeFileSync(paths.ours, content);
    return result;
  } catch (error) {
    throw fileError(error, dirname(paths.ours));
  }
}

function mergeBytes(path: string, bytes: Versions<Buffer>): MergeResult & { content: Buffer } {
  const read = (side: keyof typeof bytes) => parseDocument(path, bytes[side]);
  const documents = { base: read("base"), ours: read("ours"), theirs: read("theirs") };
  const { base, ours, theirs } = documents;
  const encode = (text: string) => encodeFile({ ...ours.content, text });
  const readable = !base.broken && !ours.broken && !theirs.broken;

  if (readable && isTwoTasks(path, documents)) {
    // A driver can write only this one file, so both tasks wait in it for the repair.
    const text = markWhole({ base: "", ours: ours.content.text, theirs: theirs.content.text });
    const message = `Both branches added a task as ${path}. Run \`ccx doctor --fix\` to keep both, then commit.`;
    return { content: encode(text), clean: false, messages: [message] };
  }

  const merged = readable ? mergeDocuments(documents, retiredIds(new Folder(dirname(path), ""))) : undefined;
  if (!merged) {
    const { text, clean } = mergeLines(bytes);
    return { content: Buffer.from(text), clean, messages: [`${path} could not be merged by record, only by line.`] };
  }
  const content = encode(merged.text);
  const messages = [
    ...merged.renumbered.map(({ from, to }) => `${path}: both branches added ${from}, so theirs is now ${to}.`),
    ...merged.conflicts.map((place) => `${path}: both branches changed ${place}. Choose between the marked lines.`),
  ];
  if (readContextFile(parseDocument(path, content)).problems.some(({ kind }) => kind === "duplicate_id")) {
    messages.push(`${path}: two milestones now share an id. Run \`ccx doctor --fix\` to give one a new id.`);
  }
  return { content, clean: merged.conflicts.length === 0, messages };
}

function isTwoTasks(path: string, { base, ours, theirs }: Versions<Document>): boolean {
  return /(?:^|[/\\])tasks[/\\][^/\\]+$/.test(path) && base.tree === null && !isSameRecord(ours.tree, theirs.tree);
}
