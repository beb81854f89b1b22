import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** `cut` delivers the query and then drops the connection. `freeze` keeps it open and passes nothing on. */
type Fault = "cut" | "freeze";

/** Stands between a client and the test's own PostgreSQL, as a network that can fail at a chosen query. */
export async function startRelay(database: string) {
  const url = new URL(database);
  const port = Number(url.port);
  const sockets: Socket[] = [];
  let next: { text: string; fault: Fault; happened(): void } | undefined;

  const relay = createServer((client) => {
    const server = connect(port, "127.0.0.1");
    for (const socket of [client, server]) sockets.push(socket.on("error", () => {}));
    let frozen = false;
    server.pipe(client);
    client.on("close", () => frozen || server.end());
    client.on("data", (bytes) => {
      const due = next && bytes.includes(next.text) ? next : undefined;
      if (due) {
        next = undefined;
        frozen = due.fault === "freeze";
        server
          .unpipe(client)
          .once("data", () => frozen || client.destroy())
          .resume();
        due.happened();
      }
      if (!frozen) server.write(bytes);
    });
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    relay.close();
  });

  url.port = String((relay.address() as AddressInfo).port);
  return {
    url: url.href,
    /** Fails once, at the next query that holds `text`. Resolves when it has. */
    failAt: (text: string, fault: Fault) =>
      new Promise<void>((happened) => {
        next = { text, fault, happened };
      }),
  };
}
