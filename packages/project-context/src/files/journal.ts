// A batch is staged in .cc/staged/. The journal then names their targets, and its arrival commits the batch.
// If the writer dies after that, readers see the batch through the journal, and the next writer finishes it.
import type { Folder, Writes } from "./folder.js";

export const journalName = ".cc/journal.json";
/** Gets new content after each batch, so that a reader can tell that one came between. */
export const lastBatchName = ".cc/last-batch";

export interface JournalEntry {
  name: string;
  /** The file that holds the new content, or `null` to remove the target. */
  staged: string | null;
  /** The digest of what the target held. */
  before: string;
}

/** A journal could come with a cloned repository, so it may name only the plan's own files. */
const planFile =
  /^(?:(?:archive\/)?(?:tasks\/)?|rules\/|\.cc\/withdrawn\/)[^./\\][^/\\]*\.ya?ml$|^retired-ids\.txt$|^\.gitignore$/i;
const stagedFile = /^\.cc\/staged\/[\w-]+$/;

export function digestOf(bytes: Buffer | undefined): string {
  // A hook reads the rules through this module, and should not pay for loading crypto.
  return bytes ? process.getBuiltinModule("node:crypto").createHash("sha256").update(bytes).digest("base64") : "";
}

/** What a committed batch has yet to do. A file that someone has changed since then keeps their change. */
export function unfinishedEntries(folder: Folder): JournalEntry[] {
  const bytes = folder.bytes(journalName);
  const entries = bytes ? parseJournal(bytes) : [];
  return entries.filter((entry) => (!entry.staged || folder.has(entry.staged)) && isUntouched(folder, entry));
}

export function isUntouched(folder: Folder, { name, before }: JournalEntry): boolean {
  return digestOf(folder.bytes(name)) === before;
}

/**
 * Reads the folder without the lock, and never sees half a batch. Gives `undefined` when a batch was written
 * meanwhile, and the caller should try again.
 */
export function tryReading<T>(folder: Folder, read: (folder: Folder) => T): { value: T } | undefined {
  const last = () => folder.bytes(lastBatchName)?.toString();
  const journal = () => folder.bytes(journalName)?.toString();
  const [lastBefore, journalBefore] = [last(), journal()];
  const value = read(journalBefore ? folder.after(unfinishedWrites(folder)) : folder);
  return journal() === journalBefore && last() === lastBefore ? { value } : undefined;
}

function unfinishedWrites(folder: Folder): Writes {
  const writes = new Map<string, Buffer | null>();
  for (const { name, staged } of unfinishedEntries(folder)) {
    const bytes = staged === null ? null : folder.bytes(staged);
    if (bytes !== undefined) writes.set(name, bytes);
  }
  return writes;
}

function parseJournal(bytes: Buffer): JournalEntry[] {
  try {
    const entries: JournalEntry[] = JSON.parse(bytes.toString());
    const isSafe = ({ name, staged }: JournalEntry) => planFile.test(name) && (!staged || stagedFile.test(staged));
    return entries.every(isSafe) ? entries : [];
  } catch {
    return [];
  }
}
