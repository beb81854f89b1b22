import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text as readText } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ListRootsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { onTestFinished } from "vitest";

export const BIN = fileURLToPath(new URL("../../apps/mcp-stdio/dist/cc-mcp.cjs", import.meta.url));

export interface Place {
  root: string;
  env: Record<string, string>;
}

/** An empty project and home, until the test ends. */
export function makePlace(variables: Record<string, string> = {}): Place {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "cc-mcp-")));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const root = join(home, "shop");
  mkdirSync(join(root, ".git"), { recursive: true });
  return { root, env: { HOME: home, CCX_HOME: join(home, "state"), CCX_USER: "ann", ...variables } };
}

/** The built command, behind the official client. */
export async function startCcMcp(place = makePlace(), { args, roots }: { args?: string[]; roots?: string[] } = {}) {
  const client = new Client(
    { name: "test", version: "1" },
    { capabilities: roots && { roots: { listChanged: true } } },
  );
  if (roots) client.setRequestHandler(ListRootsRequestSchema, () => ({ roots: roots.map((uri) => ({ uri })) }));
  const command = { command: process.execPath, args: [BIN, ...(args ?? [])], cwd: place.root, env: place.env };
  await client.connect(new StdioClientTransport(command));
  onTestFinished(() => client.close());

  async function attempt(name: string, input: object = {}, _meta?: Record<string, unknown>) {
    const { content, isError } = await client.callTool({ name, arguments: { ...input }, _meta });
    return { text: (content as { text: string }[])[0]?.text ?? "", isError: isError === true };
  }
  async function expecting(isError: boolean, ...request: Parameters<typeof attempt>) {
    const reply = await attempt(...request);
    if (reply.isError !== isError) throw new Error(`Unexpected reply from ${request[0]}: ${reply.text}`);
    return reply.text;
  }
  const call = async (...request: Parameters<typeof attempt>) => JSON.parse(await expecting(false, ...request));
  return {
    client,
    attempt,
    call,
    failure: async (...request: Parameters<typeof attempt>) => JSON.parse(await expecting(true, ...request)),
    brief: (input: object = {}, meta?: Record<string, unknown>) => expecting(false, "get_brief", input, meta),
    say: (message: string, session_id?: string) => call("process_user_message", { message, session_id }),
  };
}

/** The built command with no client, for what a client hides. */
export function spawnCcMcp(place: Place, args: string[] = []) {
  const child = spawn(process.execPath, [BIN, ...args], { cwd: place.root, env: place.env });
  onTestFinished(() => void child.kill());
  return child;
}

export async function runCcMcp(place: Place, args: string[], input = "") {
  const child = spawnCcMcp(place, args);
  // A usage error ends the process before it reads.
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([
    readText(child.stdout),
    readText(child.stderr),
    once(child, "exit"),
  ]);
  return { stdout, stderr, code };
}
