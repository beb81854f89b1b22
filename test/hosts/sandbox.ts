import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { onTestFinished } from "vitest";

export type Sandbox = ReturnType<typeof createSandbox>;

/** A project and a home folder that last for one test. */
export function createSandbox({ git: withGit = true } = {}) {
  const top = realpathSync(mkdtempSync(join(tmpdir(), "cc-hosts-")));
  onTestFinished(() => rmSync(top, { recursive: true, force: true, maxRetries: 3 }));
  const root = join(top, "shop");
  const folder = (path: string) => {
    mkdirSync(join(root, path), { recursive: true });
    return join(root, path);
  };
  const home = folder("../home");
  // Only git and a shell are on the PATH, so a host that is installed on this machine is never found.
  const env: Record<string, string> = { HOME: home, PATH: `${folder("../bin")}:/usr/bin:/bin` };
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
      cwd: root,
      env,
      encoding: "utf8",
      stdio: "pipe",
    });
  folder(".");
  if (withGit) git("init", "--initial-branch", "main");

  return {
    root,
    home,
    env,
    world: { env, cwd: root },
    self: { node: process.execPath, script: join(top, "cc/ccx.cjs") },
    folder,
    git,
    read: (path: string) => readFileSync(join(root, path), "utf8"),
    write(path: string, content: string | Uint8Array, mode?: number): string {
      folder(dirname(path));
      writeFileSync(join(root, path), content, { mode });
      return join(root, path);
    },
    /** Every file of a folder but git's own, byte for byte. */
    files: (within = root): Record<string, string> =>
      Object.fromEntries(
        readdirSync(within, { recursive: true, withFileTypes: true })
          .filter((entry) => entry.isFile())
          .map((entry) => relative(within, join(entry.parentPath, entry.name)))
          .filter((path) => !path.startsWith(".git/"))
          .map((path) => [path, readFileSync(join(within, path), "latin1")]),
      ),
  };
}
