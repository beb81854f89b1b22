import { once } from "node:events";
import { existsSync } from "node:fs";
import type { Server } from "@modelcontextprotocol/server";
import { serveStdio as serveConnection } from "@modelcontextprotocol/server/stdio";
import { createServer } from "../create-server.js";
import { createCallOrder, settledWithin } from "./call-order.js";
import { createClientRoots } from "./client-roots.js";
import { createLineTransport } from "./line-transport.js";
import type { Workspace } from "./open-workspace.js";
import type { StdioOptions } from "./types.js";

const CATCH_UP_EVERY_MS = 2000;
/** How long the calls under way may still wait on an LLM once the host has gone. */
const GRACE_MS = 2000;

/** Serves MCP on stdin and stdout until stdin closes. Throws at once if the settings are wrong. */
export async function serveStdio(options: StdioOptions): Promise<void> {
  const { tools, log, signal, stdin = process.stdin, stdout = process.stdout } = options;
  const roots = createClientRoots(options);
  const { classifier, queue } = roots.atStart.options;

  const stop = new AbortController();
  const calls = createCallOrder();
  let server: Server | undefined;
  let current: Promise<Workspace> | undefined;
  let failed = false;

  // Opened on first use, so that the tool list waits for no database, and again after a failure.
  function workspace(): Promise<Workspace> {
    if (current) return current;
    const opening = Promise.all([import("./open-workspace.js"), roots.settings(server)]).then(
      ([{ openWorkspace }, settings]) => openWorkspace(settings, options, stop.signal),
    );
    opening.catch(() => {
      failed = true;
      if (current === opening) current = undefined;
    });
    current = opening;
    return opening;
  }

  async function closeWorkspace(): Promise<void> {
    const closing = current;
    current = undefined;
    await calls.idle();
    await (await closing?.catch(() => undefined))?.close();
  }

  // The SDK calls this again when a client probes for the 2026 revision and then falls back.
  function newServer(): Server {
    server = createServer({
      tools,
      question: roots.question,
      call: (...request) => calls.run(async () => (await workspace()).call(...request)),
      onCall({ tool, errorCode, error }) {
        if (errorCode === "INTERNAL_ERROR") log?.(`${tool} failed: ${error instanceof Error ? error.stack : error}`);
      },
    });
    server.setNotificationHandler("notifications/roots/list_changed", closeWorkspace);
    return server;
  }

  let catchingUp: Promise<unknown> | undefined;
  const timer = setInterval(() => {
    // With nothing to do, an idle server opens no database.
    const hasWork = classifier || (queue && existsSync(queue));
    if (!current && (failed || !hasWork || !roots.known(server))) return;
    catchingUp ??= Promise.allSettled([workspace().then((open) => open.catchUp())]).then(() => {
      catchingUp = undefined;
    });
  }, CATCH_UP_EVERY_MS);

  const ended = new AbortController();
  const connection = serveConnection(newServer, { transport: createLineTransport(stdin, stdout, () => ended.abort()) });
  if (!signal?.aborted) await once(signal ? AbortSignal.any([signal, ended.signal]) : ended.signal, "abort");
  clearInterval(timer);

  // The SDK hands a request to its handler, and sends the reply, a few promises later.
  await new Promise(setImmediate);
  await settledWithin(calls.idle(), GRACE_MS);
  stop.abort();
  await Promise.all([calls.idle(), catchingUp]);
  await new Promise(setImmediate);
  await closeWorkspace();
  await connection.close();
}
