import { join } from "node:path";
import { openContext } from "@cc/core";
import { observeMany } from "@cc/core/internal";
import { inTempFolder, race } from "../tools/measure.js";
import type { Result } from "../tools/result.js";
import { nameAt, topicAt, turnAt, userMessage } from "../tools/sample-text.js";

const BATCH = 500;

async function sessionWith(root: string, turns: number) {
  const cc = await openContext({ root, database: join(root, `${turns}.db`) });
  const session = cc.session("bench", { user: "bench" });
  for (let first = 0; first < turns; first += BATCH) {
    if (first > 0 && first % 20_000 === 0) console.error(`  storing turn ${first.toLocaleString("en-US")}`);
    await observeMany(
      session,
      Array.from({ length: BATCH }, (_, at) => turnAt(first + at)),
    );
  }
  return {
    cc,
    observe: (round: number) => session.observe({ role: "user", text: userMessage(1_000_000 + round) }),
    brief: () => session.brief(),
    "brief with a query": (round: number) => session.brief({ query: topicAt(round) }),
    recall: (round: number) => session.recall(`${topicAt(round)} ${nameAt(round)}`),
  };
}

/** How the library's time grows from 1,000 to 100,000 turns in one session, on SQLite. */
export const manyTurns = () =>
  inTempFolder(async (root): Promise<Result[]> => {
    const [few, many] = [await sessionWith(root, 1000), await sessionWith(root, 100_000)];
    const results: Result[] = [];
    for (const job of ["brief", "brief with a query", "recall", "observe"] as const) {
      const times = await race({ warmUp: 20, rounds: 101 }, { base: few[job], value: many[job] });
      results.push({ what: `${job}, 100,000 turns`, against: "1,000", ...times, target: job === "recall" ? 10 : 2 });
    }
    await Promise.all([few.cc.close(), many.cc.close()]);
    return results;
  });
