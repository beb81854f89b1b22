/** The four paths that git passes to a merge driver as `%O %A %B %P`. */
export interface MergePaths {
  base: string;
  /** The result is written over this file. */
  ours: string;
  theirs: string;
  /** The file's place in the repository. */
  path?: string;
}

export interface MergeResult {
  /** `false` when the result holds conflict markers. */
  clean: boolean;
  /** What the person who merges should know or do. */
  messages: string[];
}

/** Merges `context.yaml` or a task by record and field, where git would merge it by line. */
export async function mergeFiles(paths: MergePaths): Promise<MergeResult> {
  const { mergeOnDisk } = await import("./merge-on-disk.js");
  return mergeOnDisk(paths);
}
