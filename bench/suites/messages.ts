import { inTempFolder, race } from "../tools/measure.js";
import type { Result } from "../tools/result.js";
import { topicAt, userMessage } from "../tools/sample-text.js";
import { makeProject, withServers } from "../tools/servers.js";

const RECORDS = 1000;
const ROUNDS = 100;

/** Storing and searching a message over MCP, with 1,000 stored. */
export const messages = () =>
  inTempFolder((parent) =>
    withServers(async (start): Promise<Result[]> => {
      const cc = await start("CC", makeProject(parent, "CC"));
      const peer = await start("server-memory", makeProject(parent, "server-memory"));
      const entity = (index: number) => ({
        name: `m${index}`,
        entityType: "message",
        observations: [userMessage(index)],
      });
      const store = await race(
        { warmUp: RECORDS, rounds: ROUNDS },
        {
          cc: (index) => cc.call("process_user_message", { message: userMessage(index) }, "intent_analysis"),
          peer: (index) => peer.call("create_entities", { entities: [entity(index)] }, `m${index}`),
        },
      );
      const search = await race(
        { warmUp: ROUNDS, rounds: ROUNDS },
        {
          cc: (index) => cc.call("recall", { query: topicAt(index) }, '"score"'),
          peer: (index) => peer.call("search_nodes", { query: topicAt(index) }, "entities"),
        },
      );
      const against = "server-memory";
      return [
        { what: "store a message", value: store.cc, against, base: store.peer },
        { what: "search", value: search.cc, against, base: search.peer },
        { what: "memory", value: cc.megabytes(), against, base: peer.megabytes(), unit: "MB" },
      ];
    }),
  );
