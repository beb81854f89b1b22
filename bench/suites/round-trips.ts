import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { openContext } from "@cc/core";
import { startPostgres } from "../../test/postgres/start-postgres.js";
import { inTempFolder, race } from "../tools/measure.js";
import type { Result } from "../tools/result.js";
import { topicAt, turnAt, userMessage } from "../tools/sample-text.js";

const DELAY_MS = 40;

/** How many round trips to PostgreSQL a call waits for: its time through a slow network, over that of one trip. */
export const roundTrips = () =>
  inTempFolder(async (root): Promise<Result[]> => {
    const postgres = await startPostgres();
    const url = new URL(await postgres.createDatabase());
    const port = Number(url.port);
    let delay = 0;
    const relay = createServer({ noDelay: true }, (client) => {
      const server = connect({ port, host: "127.0.0.1", noDelay: true });
      server.pipe(client);
      client.on("data", (bytes) => setTimeout(() => server.write(bytes), delay)).on("close", () => server.end());
    });
    await once(relay.listen(0, "127.0.0.1"), "listening");
    url.port = String((relay.address() as AddressInfo).port);
    const cc = await openContext({ root, database: url.href });
    try {
      const caller = { user: "bench", session: "chat" };
      await cc.session("chat", caller).observe(Array.from({ length: 200 }, (_, at) => turnAt(at)));
      const calls = {
        observe: (round: number) => cc.call("observe", { session_id: "chat", text: userMessage(1000 + round) }, caller),
        get_brief: () => cc.call("get_brief", {}, caller),
        recall: (round: number) => cc.call("recall", { query: topicAt(round) }, caller),
      };
      const near = await race({ rounds: 9 }, calls);
      delay = DELAY_MS;
      const far = await race({ rounds: 9 }, calls);
      return (Object.keys(calls) as (keyof typeof calls)[]).map((what) => ({
        what: `${what}, waiting for the network`,
        value: far[what] - near[what],
        against: "one round trip",
        base: DELAY_MS,
      }));
    } finally {
      await cc.close();
      relay.close();
      await postgres.remove();
    }
  });
