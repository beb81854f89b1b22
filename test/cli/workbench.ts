import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { run } from "../../apps/cli/src/frame/run.js";

export const CCX = fileURLToPath(new URL("../../apps/cli/dist/ccx.cjs", import.meta.url));

export interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface Conditions {
  stdin?: string;
  /** In place of `stdin`: each is typed once a prompt listens. */
  keys?: string[];
  env?: Record<string, string>;
  /** Makes all three streams a terminal of this width. */
  columns?: number;
}

function keyboard([...keys]: string[]): Readable {
  const input = Object.assign(new PassThrough(), { setRawMode() {} });
  const timer = setInterval(() => input.listenerCount("keypress") > 0 && input.write(keys.shift() ?? "\x03"), 20);
  onTestFinished(() => clearInterval(timer));
  return input;
}

/** An empty project and an empty home for one test, and ccx's command line on them. */
export function workbench() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "ccx-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const root = join(folder, "shop");
  mkdirSync(root);
  const env = { HOME: folder, CCX_HOME: join(folder, "state"), CCX_USER: "ada" };

  async function attempt(words: string[], { stdin = "", keys, columns, ...given }: Conditions = {}): Promise<Outcome> {
    const written = { stdout: "", stderr: "" };
    const isTTY = columns !== undefined;
    const output = (name: keyof typeof written) => ({
      isTTY,
      columns,
      write: (text: string) => (written[name] += text),
    });
    const code = await run(words, {
      env: { ...env, ...given.env },
      cwd: () => root,
      stdin: Object.assign(keys ? keyboard(keys) : Readable.from([Buffer.from(stdin)]), { isTTY }),
      stdout: output("stdout"),
      stderr: output("stderr"),
    });
    return { code, ...written };
  }

  /** Runs a command that must succeed, and returns its stdout. */
  async function ccx(...words: string[]): Promise<string> {
    const { code, stdout, stderr } = await attempt(words);
    expect(code, stderr).toBe(0);
    return stdout;
  }

  return {
    root,
    env,
    /** For a process of its own, with the built ccx on the PATH. */
    envWithCcx() {
      symlinkSync(CCX, join(folder, "ccx"));
      return { ...env, PATH: folder + delimiter + process.env.PATH };
    },
    attempt,
    ccx,
    json: async (...words: string[]) => JSON.parse(await ccx(...words, "--json")),
    write(path: string, content: string | Uint8Array): void {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), content);
    },
  };
}
