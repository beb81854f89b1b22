import { existsSync } from "node:fs";
import { ProtocolErrorCode, type Server, type Transport } from "@modelcontextprotocol/server";
import { serveStdio as serveConnection } from "@modelcontextprotocol/server/stdio";
import { createServer } from "../create-server.js";
import { parseMessage, refusal } from "../parse-message.js";
import { createCallOrder, settledWithin } from "./call-order.js";
import { createClientRoots } from "./client-roots.js";
import type { Workspace } from "./open-workspace.js";
import { MAX_LINE_MIB } from "./read-lines.js";
import type { ProjectSettings, StdioOptions } from "./types.js";

const CATCH_UP_EVERY_MS = 2000;
/** How long the calls under way may still wait on an LLM once the host has gone. */
const GRACE_MS = 2000;

export interface Connection {
  /** Takes a line from the client, or `undefined` for one that was too long. */
  receive(line: string | undefined): void;
  /** Lets the calls under way answer, then closes the project. */
  close(): Promise<void>;
}

/** The SDK's server on one project, which it opens on demand. */
export function connect(options: StdioOptions, atStart: ProjectSettings, send: (message: object) => void): Connection {
  const { tools, log } = options;
  const roots = createClientRoots(options, atStart);
  const { classifier, queue } = atStart.options;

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

  const transport: Transport = { start: async () => {}, send: async (message) => send(message), close: async () => {} };
  const served = serveConnection(newServer, { transport });

  return {
    receive(line) {
      if (!line)
        return send(refusal(ProtocolErrorCode.InvalidRequest, `The message is over the limit of ${MAX_LINE_MIB} MiB.`));
      const parsed = parseMessage(line);
      if ("refusal" in parsed) send(parsed.refusal);
      else transport.onmessage?.(parsed.message);
    },
    async close() {
      clearInterval(timer);
      // The SDK hands a request to its handler, and sends the reply, a few promises later.
      await new Promise(setImmediate);
      await settledWithin(calls.idle(), GRACE_MS);
      stop.abort();
      await Promise.all([calls.idle(), catchingUp]);
      await new Promise(setImmediate);
      await closeWorkspace();
      await served.close();
    },
  };
}
