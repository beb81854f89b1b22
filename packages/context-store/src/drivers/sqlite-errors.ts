import { CcError, codeOf, messageOf } from "@cc/base";

type Fault = "busy" | "damaged" | "full" | "unwritable" | "io";

/** SQLite's primary result codes. */
const BY_RESULT: Record<number, Fault> = {
  3: "unwritable",
  5: "busy",
  6: "busy",
  8: "unwritable",
  10: "io",
  11: "damaged",
  13: "full",
  14: "unwritable",
  15: "busy",
  26: "damaged",
};

/** The binding leaves the result code off some errors. */
const BY_MESSAGE: [RegExp, Fault][] = [
  [/is locked|locking protocol/, "busy"],
  [/not a database|malformed|no such table/, "damaged"],
  [/disk is full/, "full"],
  [/readonly database|unable to open/, "unwritable"],
  [/disk I\/O/, "io"],
];

const BY_SYSTEM_CODE: Record<string, Fault> = {
  ENOSPC: "full",
  EDQUOT: "full",
  EACCES: "unwritable",
  EPERM: "unwritable",
  EROFS: "unwritable",
  EISDIR: "unwritable",
  ENOTDIR: "unwritable",
  EEXIST: "unwritable",
  ENOENT: "unwritable",
};

const ADVICE: Record<Fault, [code: string, problem: string, fix: string]> = {
  busy: ["DATABASE_BUSY", "is locked by another process", "Try again, or end that process."],
  damaged: [
    "DATABASE_DAMAGED",
    "is damaged or is no SQLite file",
    "Run ccx doctor --fix to rescue what can be read, or restore a backup.",
  ],
  full: ["DISK_FULL", "cannot grow, since the disk is full", "Free some space and try again."],
  unwritable: ["DATABASE_UNWRITABLE", "cannot be opened for writing", "Check its path and permissions."],
  io: ["DATABASE_UNWRITABLE", "could not be read or written", "Check the disk and its free space."],
};

export function faultOf(error: unknown): Fault | undefined {
  if (error instanceof CcError || typeof error !== "object" || error === null) return undefined;
  if ("errcode" in error && typeof error.errcode === "number") {
    const fault = BY_RESULT[error.errcode & 0xff];
    if (fault) return fault;
  }
  if (codeOf(error) !== "ERR_SQLITE_ERROR") return BY_SYSTEM_CODE[codeOf(error) ?? ""];
  return BY_MESSAGE.find(([pattern]) => pattern.test(messageOf(error)))?.[1];
}

/** The error to throw for `cause`: one that names the fix, where the fault is the file's. */
export function explain(cause: unknown, path: string): unknown {
  const fault = faultOf(cause);
  if (!fault) return cause;
  const [code, problem, fix] = ADVICE[fault];
  return new CcError(code, `The database ${path} ${problem} (${messageOf(cause)}). ${fix}`, { cause });
}
