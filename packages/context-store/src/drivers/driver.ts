export type Value = string | number | null | Uint8Array;

/**
 * Runs the SQL that SQLite and PostgreSQL have in common, with `?` for parameters.
 * `json_each(?)` turns a JSON object into rows of `key` and `value`.
 */
export interface Sql {
  all<Row>(text: string, ...values: Value[]): Promise<Row[]>;
  /** It may return before it has run. A failure then shows in the next `all`, or in the commit. */
  run(text: string, ...values: Value[]): Promise<void>;
}

export interface Transaction extends Sql {
  /** Keeps out other transactions that lock the same name, and waits for those. */
  lock(name: string): Promise<void>;
}

/** The words of a table definition that differ between databases. */
export interface Dialect {
  /** A primary key that counts up by itself. */
  serial: string;
  /** A 64-bit primary key. */
  integerKey: string;
  bytes: string;
  /** Follows a table that is best stored in the order of its primary key. */
  clustered: string;
}

export interface Driver {
  dialect: Dialect;
  /** Names the database in an error. Holds no password. */
  name: string;
  /** `work` runs again when a conflict or a lost connection kept it from taking effect. */
  transaction<T>(mode: "read" | "write", work: (sql: Transaction) => Promise<T>): Promise<T>;
  /** 0 for a database that CC has not used. */
  readVersion(sql: Sql): Promise<number>;
  writeVersion(sql: Sql, version: number): Promise<void>;
  /** Removes what deleted rows left in the database's files, as far as a client can. */
  scrub(): Promise<void>;
  close(): Promise<void>;
}

/** Makes a set of values one parameter for `json_each(?)`. */
export function keysOf(values: Iterable<string | number>): string {
  return `{${Array.from(new Set(values), (value) => `${JSON.stringify(String(value))}:0`).join(",")}}`;
}

/** A condition that holds for the numbers passed with `keysOf`. */
export const IN_NUMBERS = "IN (SELECT CAST(key AS BIGINT) FROM json_each(?))";

/** SQLite cuts text at a NUL and PostgreSQL refuses it. */
export function withoutNul(value: Value): Value {
  return typeof value === "string" && value.includes("\0") ? value.replaceAll("\0", "\ufffd") : value;
}
