import { CcError, codeOf, messageOf } from "@cc/base";

/** Turns a system error into one that says what to do. Any other error is passed on as it is. */
export function fileError(cause: unknown, folder: string): unknown {
  if (!(cause instanceof Error && "syscall" in cause)) return cause;
  const code = codeOf(cause);
  if (code === "ENOSPC" || code === "EDQUOT" || code === "EFBIG") {
    const message = `There is no room to write in ${folder} (${code}). Free some disk space and try again.`;
    return new CcError("DISK_FULL", message, { cause });
  }
  if (code === "EROFS" || code === "EACCES" || code === "EPERM") {
    const message = `${folder} is read-only for this user (${messageOf(cause)}). Make it writable and try again.`;
    return new CcError("READ_ONLY", message, { cause });
  }
  const fix = "Check that it is a folder, or name another one with CCX_CONTEXT_DIR.";
  return new CcError("FILE_ERROR", `Cannot use ${folder} (${messageOf(cause)}). ${fix}`, { cause });
}

/** The result of `read`, or `undefined` when what it reads does not exist. */
export function ifPresent<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return undefined;
    throw error;
  }
}

/** Someone saved a file while a batch was being made from it. Nothing was written, and the batch can start again. */
export class FileChanged extends Error {
  /** What to report if it keeps happening. */
  readonly error: CcError;

  constructor(code: string, message: string) {
    super(message);
    this.error = new CcError(code, message);
  }
}
