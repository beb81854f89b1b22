import { spawn } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ["open"],
  win32: ["rundll32", "url.dll,FileProtocolHandler"],
};

/**
 * Opens the board in the user's browser. Resolves to false when there is none. Every account can read a command
 * line, so the browser gets a private page in `folder` that leads to `url`. It is deleted when `done` settles.
 */
export function openInBrowser(url: string, folder: string, done: Promise<unknown>): Promise<boolean> {
  const page = join(folder, `board-${new URL(url).port}.html`);
  const remove = () => rmSync(page, { force: true });
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  remove();
  const html = `<!doctype html><title>CC</title><meta http-equiv="refresh" content="0;url=${url}">`;
  writeFileSync(page, html, { mode: 0o600, flag: "wx" });
  done.then(remove, remove);

  const [command = "xdg-open", ...args] = OPENERS[process.platform] ?? [];
  const child = spawn(command, [...args, pathToFileURL(page).href], { stdio: "ignore", detached: true });
  child.unref();
  return new Promise((resolve) => {
    child.on("error", () => resolve(false));
    child.on("exit", (code) => resolve(code === 0));
    // Some openers run for as long as the browser does.
    setTimeout(resolve, 1500, true).unref();
  });
}
