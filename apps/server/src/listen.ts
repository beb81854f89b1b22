import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { codeOf, messageOf } from "@cc/base";
import { CcError } from "@cc/core";
import { getRequestListener } from "@hono/node-server";

const GRACE_MS = 10_000;
/** Longer than the 60 s of common load balancers, which otherwise reuse a connection just as it closes. */
const KEEP_ALIVE_MS = 65_000;

export interface Listener {
  url: string;
  /** Takes no new connection, and gives running requests 10 s to finish. */
  close(): Promise<void>;
}

export async function listen(
  fetch: Parameters<typeof getRequestListener>[0],
  host: string,
  port: number,
): Promise<Listener> {
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new CcError("INVALID_SETTING", `${port} is not a port. Give a whole number from 0 to 65535.`);
  }
  const handle = getRequestListener(fetch);
  const running = new Set<ServerResponse>();
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    running.add(response);
    response.on("close", () => {
      running.delete(response);
      // Connections that a client keeps alive, or opened and never used, would hold the shutdown up.
      if (!server.listening && running.size === 0) server.closeAllConnections();
    });
    if (!server.listening) response.setHeader("Connection", "close");
    void handle(request, response);
  });

  try {
    await once(server.listen(port, host), "listening");
  } catch (cause) {
    if (codeOf(cause) === "EADDRINUSE") {
      throw new CcError("PORT_IN_USE", `Port ${port} is in use. Stop what listens there, or pass --port.`, { cause });
    }
    throw new CcError("CANNOT_LISTEN", `Cannot listen: ${messageOf(cause)}. Check --host and --port.`, { cause });
  }

  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      const closed = once(server.close(), "close");
      for (const response of running) if (!response.headersSent) response.setHeader("Connection", "close");
      const deadline = setTimeout(() => server.closeAllConnections(), running.size > 0 ? GRACE_MS : 0);
      await closed;
      clearTimeout(deadline);
    },
  };
}
