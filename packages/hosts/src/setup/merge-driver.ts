import { mergeFiles } from "@cc/core/internal";

/** Git's `%O %A %B %P`. The result replaces `ours`. */
interface MergeInput {
  base: string;
  ours: string;
  theirs: string;
  path?: string;
}

/** Merges two versions of a plan file by record. Git expects a non-zero exit unless the merge is `clean`. */
export async function runMergeDriver(files: MergeInput): Promise<{ clean: boolean; message?: string }> {
  const { clean, messages } = await mergeFiles(files);
  return { clean, message: messages.join("\n") || undefined };
}
