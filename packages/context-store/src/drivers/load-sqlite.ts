import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

type Sqlite = Pick<typeof import("@photostructure/sqlite"), "DatabaseSync">;

const PACKAGE = "@photostructure/sqlite";
let loaded: Sqlite | undefined;

/** The package's own entry spends half a Node start on finding its binary, and every hook call would pay for that. */
export function loadSqlite(): Sqlite {
  const require = createRequire(import.meta.filename);
  loaded ??= openBinary(require.resolve.paths(PACKAGE) ?? []) ?? (require(PACKAGE) as Sqlite);
  return loaded;
}

/** `undefined` where the usual binary is not there or does not load, as on musl. */
function openBinary(moduleFolders: string[]): Sqlite | undefined {
  const folder = moduleFolders.map((modules) => join(modules, PACKAGE)).find(existsSync);
  if (!folder) return undefined;
  const binary = join(folder, "prebuilds", `${process.platform}-${process.arch}`, "@photostructure+sqlite.glibc.node");
  const addon: { exports: Partial<Sqlite> } = { exports: {} };
  try {
    process.dlopen(addon, binary);
  } catch {
    return undefined;
  }
  const { DatabaseSync } = addon.exports;
  return DatabaseSync && { DatabaseSync };
}
