import { chmodSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { codeOf } from "@cc/base";
import { newToken } from "./token.js";

export interface OwnerToken {
  token: string;
  /** Where it is kept. Only this account can read it. */
  file: string;
}

/** The token of a server that has no tokens file. It outlasts a restart, so that clients' settings keep working. */
export function ownerToken(folder: string): OwnerToken {
  const file = join(folder, "server-token");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  try {
    writeFileSync(file, `${newToken()}\n`, { mode: 0o600, flag: "wx" });
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
  const token = readFileSync(file, "utf8").trim();
  const exposed = process.platform !== "win32" && (statSync(file).mode & 0o044) !== 0;
  if (!exposed && /^[!-~]{16,}$/.test(token)) return { token, file };
  chmodSync(file, 0o600);
  writeFileSync(file, `${newToken()}\n`);
  return { token: readFileSync(file, "utf8").trim(), file };
}
