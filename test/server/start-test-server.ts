import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type RunningServer, type ServeOptions, serve } from "@cc/server";
import { resolveSettings, type Settings } from "@cc/settings";
import { onTestFinished } from "vitest";
import { type Api, apiOf } from "./api.js";

export interface Sandbox {
  folder: string;
  root: string;
  /** Where a tokens file goes. */
  tokensFile: string;
  settings(env?: Record<string, string>): Settings;
}

/** A project folder and a home that last for one test. */
export function createSandbox(): Sandbox {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "cc-server-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const root = join(folder, "shop");
  mkdirSync(root);
  const base = { HOME: folder, CCX_HOME: join(folder, "home"), CCONTEXT_ROOT: root, CCX_USER: "dev" };
  return {
    folder,
    root,
    tokensFile: join(folder, "tokens.yaml"),
    settings: (env) => resolveSettings({ env: { ...base, ...env }, cwd: root }),
  };
}

export interface TestServer extends RunningServer {
  api: Api;
  logs: string[];
}

/** A server on a free port that lasts for one test. Without a tokens file it asks for no token. */
export async function startTestServer(options: Partial<ServeOptions> = {}): Promise<TestServer> {
  const logs: string[] = [];
  const settings = options.settings ?? createSandbox().settings();
  const server = await serve({
    port: 0,
    noToken: !settings.tokensFile,
    log: (line) => logs.push(line),
    ...options,
    settings,
  });
  onTestFinished(() => server.close());
  return { ...server, api: apiOf(server.url), logs };
}
