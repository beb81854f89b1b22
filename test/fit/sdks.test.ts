import { describe, expect, it } from "vitest";
import { open } from "../library/set-up.js";
import { LOOPS } from "./loops.js";
import { startProvider } from "./start-provider.js";

const RULE = "Never restart the production server.";
const LINE = "GET /cart 200 41ms. ";
const budget = 1500;

describe.each(Object.entries(LOOPS))("%s", (_, loop) => {
  async function start(log: () => string) {
    const { url, requests } = await startProvider();
    const session = (await open()).session("s");
    return { requests, session, say: loop({ url, session, budget, log }) };
  }

  it("is valid, holds the rule and mostly repeats the last request, through several cuts", async () => {
    const { requests, session, say } = await start(() => LINE.repeat(6));
    await say(`I want to speed up the cart. ${RULE}`);
    for (let turn = 1; turn < 20; turn++) await say(`what does log ${turn} say?`);
    expect(requests.filter((request) => !request.includes(RULE))).toEqual([]);
    const cuts = requests.filter((request, at) => !request.startsWith(requests[at - 1] ?? ""));
    expect(cuts.length).toBeGreaterThan(1);
    expect(cuts.length).toBeLessThan(6);
    expect(requests.at(-1)?.match(/Context kept/g)).toHaveLength(1);
    expect((await session.info())?.turns).toBe(39);
  });

  it("cuts oversized results with a marker, and goes on", async () => {
    const { requests, say } = await start(() => `${LINE.repeat(2000)}exit 1`);
    await say(`what does the log say? ${RULE}`);
    await say("and now?");
    expect(requests[1]?.match(/tokens were cut.*?exit 1/g)).toHaveLength(2);
    expect(requests[3]).toMatch(new RegExp(`${RULE}.*and now`, "s"));
    expect(Math.max(...requests.map(({ length }) => length / 4))).toBeLessThan(1.1 * budget);
  });
});
