import { posix, win32 } from "node:path";
import { fileURLToPath } from "node:url";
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

function fromFileUrl(url: string, windows: boolean): string {
  try {
    // Clients also send `#`, `?` and `%` unencoded.
    return fileURLToPath(url.replace(/[#?]|%(?![\da-f]{2})/gi, encodeURIComponent), { windows });
  } catch (cause) {
    const message = `${url} names no folder on this machine. Give a local one, such as file:///home/me/shop.`;
    throw new CcError("INVALID_ROOT", message, { cause });
  }
}
