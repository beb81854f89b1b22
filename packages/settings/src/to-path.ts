import { posix, win32 } from "node:path";
import { CcError } from "@cc/core";

export interface PathBase {
  cwd: string;
  /** The user's home folder, for `~`. */
  homeDir: string;
  platform: NodeJS.Platform;
}

/** The absolute path that a path, `~/path` or `file://` URL names. */
export function toPath(location: string, { cwd, homeDir, platform }: PathBase): string {
  const windows = platform === "win32";
  let path = location.trim();
  if (/^file:/i.test(path)) path = fromFileUrl(path, windows);
  else if (/^~(?:$|[\\/])/.test(path)) path = homeDir + path.slice(1);
  // Editors write a Windows root as /c:/work, with or without file://.
  if (windows) path = path.replace(/^\/?([a-z]):(?=$|[\\/])/i, (_, drive: string) => `${drive.toUpperCase()}:/`);
  return (windows ? win32 : posix).resolve(cwd, path);
}

// Not `fileURLToPath`: clients also send unencoded `#`, `?` and `%`, which it drops or refuses.
function fromFileUrl(url: string, windows: boolean): string {
  const [, host = "", encoded = ""] = /^file:(?:\/\/([^/]*))?(.*)$/is.exec(url) ?? [];
  const path = encoded.replace(/(?:%[0-9a-f]{2})+/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString());
  if (host === "" || host.toLowerCase() === "localhost") return path;
  if (windows) return /^[a-z](?::|%3a)$/i.test(host) ? `${host[0]}:${path}` : `//${host}${path}`;
  throw new CcError("INVALID_ROOT", `${url} names another machine. Give a local folder, such as file:///work/shop.`);
}
