import { join } from "node:path";
import { openContext } from "@cc/core";
import { inTempFolder, race } from "../tools/measure.js";
import type { Result } from "../tools/result.js";
import { nameAt, topicAt, turnAt, userMessage } from "../tools/sample-text.js";

const USER = { user: "bench" };

async function storeWith(root: string, conversations: number, turns: number) {
  const cc = await openContext({ root, database: join(root, `${conversations}x${turns}.db`) });
  for (let number = 0; number < conversations; number++) {
    await cc.session(`c${number}`, USER).observe(Array.from({ length: turns }, (_, at) => turnAt(number * turns + at)));
  }
  const session = cc.session(`c${conversations - 1}`, USER);
  return {
    cc,
    brief: () => session.brief(),
    "a new conversation's brief": () => cc.session("new", USER).brief(),
    recall: (round: number) => session.recall(`${topicAt(round)} ${nameAt(round)}`, { sessions: "all" }),
    observe: (round: number) => session.observe({ role: "user", text: userMessage(1_000_000 + round) }),
    page: () => cc.call("find_sessions", { limit: 10 }, USER),
  };
}

/** How the library's time grows with the turns and the conversations of one user, on SQLite. */
export const manyTurns = () =>
  inTempFolder(async (root): Promise<Result[]> => {
    const stores = [
      await storeWith(root, 10, 100),
      await storeWith(root, 1000, 100),
      await storeWith(root, 200, 2),
      await storeWith(root, 2000, 2),
    ] as const;
    const [few, many, fewShort, manyShort] = stores;
    const rounds = { warmUp: 20, rounds: 101 };
    const results: Result[] = [];
    for (const job of ["brief", "a new conversation's brief", "recall", "observe"] as const) {
      const times = await race(rounds, { base: few[job], value: many[job] });
      results.push({ what: `${job}, 100,000 turns in 1,000 conversations`, against: "1,000 in 10", ...times });
    }
    const times = await race(rounds, { base: fewShort.page, value: manyShort.page });
    await Promise.all(stores.map(({ cc }) => cc.close()));
    return [...results, { what: "a page of ten sessions, out of 2,000", against: "200", ...times }];
  });
