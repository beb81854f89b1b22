import { readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { retiredIds } from "../edit/used-task-ids.js";
import { type Document, parseDocument } from "../files/document.js";
import { fileError } from "../files/file-error.js";
import { Folder } from "../files/folder.js";
import { encodeFile } from "../files/text-file.js";
import { idKey } from "../records/ids.js";
import { readTaskFile } from "../records/task-file.js";
import { timestamp } from "../records/times.js";
import type { MergePaths, MergeResult } from "../types.js";
import { withYaml } from "../yaml/parse.js";
import { Mapping } from "../yaml/value.js";
import { markWhole, mergeDocuments, mergeLines, type Versions } from "./merge-documents.js";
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

  // While git runs a driver, the working tree still holds our side.
  const folder = new Folder(resolve(), resolve(dirname(path)));
  const until = timestamp(new Date());
  const trace = (id: string) => {
    const tasks = ["tasks", "archive/tasks"].flatMap((name) => folder.loadAll(name, readTaskFile));
    const except = tasks.flatMap(({ task }) => (task && idKey(task.milestone ?? "") === idKey(id) ? task.id : []));
    return Mapping.of({ id, until, except });
  };
  const merged = readable ? mergeDocuments(documents, retiredIds(folder), trace) : undefined;
  if (!merged) {
    const { text, clean } = mergeLines(bytes);
    return { content: Buffer.from(text), clean, messages: [`${path} could not be merged by record, only by line.`] };
  }
  const content = encode(merged.text);
  const messages = [
    ...merged.renumbered.map(({ from, to }) => `${path}: both branches added ${from}, so theirs is now ${to}.`),
    ...merged.conflicts.map((place) => `${path}: both branches changed ${place}. Choose between the marked lines.`),
  ];
  return { content, clean: merged.conflicts.length === 0, messages };
}

function isTwoTasks(path: string, { base, ours, theirs }: Versions<Document>): boolean {
  return /(?:^|[/\\])tasks[/\\][^/\\]+$/.test(path) && base.tree === null && !isSameRecord(ours.tree, theirs.tree);
}
