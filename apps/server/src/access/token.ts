import { createHash, randomBytes } from "node:crypto";

/** One entry of the tokens file. */
export interface TokenEntry {
  hash: string;
  user: string;
  namespace?: string;
  root?: string;
}

export function newToken(): string {
  return `ccx_${randomBytes(32).toString("base64url")}`;
}

/** Tokens are looked up by hash, so the time that a lookup takes says nothing about them. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}
