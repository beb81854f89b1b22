import type { Folder } from "../files/folder.js";
import { tryReading } from "../files/journal.js";
import { withYaml } from "../yaml/parse.js";

/** Reads the folder between two batches. It takes the lock only if writers keep getting in the way. */
export async function readWhole<T>(folder: Folder, read: (folder: Folder) => T): Promise<T> {
  const attempt = () => tryReading(folder, read);
  for (let count = 1; ; count++) {
    const result = await withYaml(attempt);
    if (result) return result.value;
    if (count < 3) continue;
    const { canLock, withLock } = await import("../files/lock.js");
    const locked = canLock(folder) && (await withLock(folder, () => withYaml(attempt)));
    if (locked) return locked.value;
  }
}
