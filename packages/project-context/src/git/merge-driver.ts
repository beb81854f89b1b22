import type { MergePaths, MergeResult } from "../types.js";

/** Merges `context.yaml` or a task by record and field, where git would merge it by line. */
export async function mergeFiles(paths: MergePaths): Promise<MergeResult> {
  const { mergeOnDisk } = await import("./merge-on-disk.js");
  return mergeOnDisk(paths);
}
