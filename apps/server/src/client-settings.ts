import { fstatSync } from "node:fs";
import type { OwnerToken } from "./access/owner-token.js";

/** What to paste into an MCP client. The token is left out when `output` goes to a file that others can read. */
export function clientSettings(url: URL, { token, file }: OwnerToken, output: object) {
  const target = "fd" in output ? fstatSync(Number(output.fd)) : undefined;
  const shown = target?.isFile() && (target.mode & 0o044) !== 0 ? "TOKEN" : token;
  const type = url.pathname === "/mcp" ? "http" : "sse";
  const mcpServers = { cc: { type, url: url.href, headers: { Authorization: `Bearer ${shown}` } } };
  const text = `Callers need the token in ${file}\nSettings for an MCP client:\n${JSON.stringify({ mcpServers })}`;
  return { mcpServers, text };
}
