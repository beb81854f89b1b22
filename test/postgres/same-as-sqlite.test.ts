import { join } from "node:path";
import { type Context, type ContextOptions, openContext } from "@cc/core";
import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { createSandbox } from "../server/start-test-server.js";
import { noPostgres } from "./start-postgres.js";
import { usePostgres } from "./use-postgres.js";

const USER = { user: "dev" };
const WORDS = "invoice export index login webhook retry price audit port 8443 src/app.ts 認証 数据库 café Straße".split(
  " ",
);
const QUERIES = [...WORDS, "retrying the webhooks", "which port?", "認証の設定", "100% _done_ \\ 'quoted'"];
const ODD_TEXTS = [
  "A NUL \0 in the invoice",
  "Half a pair \ud83d in the export",
  "'); DROP TABLE cc_turns; -- $1 ?",
  "👩‍💻 login",
];

async function converse(cc: Context) {
  const remarks = fc.sample(fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 9 }), {
    seed: 6,
    numRuns: 120,
  });
  const chat = cc.session("chat", USER);
  const at = "2026-01-05T08:00:00Z";
  const texts = ["I want to build a billing page.", "The limit is 200 rows per page.", "Make it 50 rows per page."];
  for (const text of [...texts, ...ODD_TEXTS]) await chat.observe({ role: "user", text, at });
  for (const [index, words] of remarks.entries()) {
    const session = cc.session(index % 3 ? "chat" : "別の会話", USER);
    await session.observe({ role: index % 2 ? "user" : "assistant", text: words.join(" "), id: `m${index}`, at });
  }
  await chat.remember({
    action: "add",
    scope: "personal",
    text: "Keep out of vendor",
    guard: { paths: ["vendor/**"] },
  });
  await cc.forget({ session: "chat", turn: 20, ...USER });
  await cc.session("anonymous").observe({ role: "user", text: "Never log a card number." });
}

function recallAll(cc: Context, sessions: "current" | "all") {
  return Promise.all(QUERIES.map((query) => cc.session("chat", USER).recall(query, { sessions })));
}

/** All that an agent can see of the conversation. An import may reorder ties between sessions, and between rules' events. */
async function viewOf(cc: Context) {
  const chat = cc.session("chat", USER);
  const rules = await chat.rules({ all: true });
  return {
    rules,
    histories: await Promise.all(rules.map(async ({ id }) => (await chat.why(id)).filter((event) => event.id === id))),
    hits: await recallAll(cc, "current"),
    bestAcrossSessions: (await recallAll(cc, "all")).map(([best]) => best?.score),
    brief: await chat.brief({ query: "invoice export" }),
    tiers: await chat.tiers(),
    sessions: await cc.sessions(USER),
  };
}

describe.skipIf(noPostgres)("PostgreSQL beside SQLite", () => {
  const postgres = usePostgres();

  async function open(options: ContextOptions = {}) {
    const { root, folder } = createSandbox();
    const now = () => new Date("2026-01-05T09:00:00Z");
    const cc = await openContext({ root, now, database: join(folder, "context.db"), ...options });
    onTestFinished(() => cc.close());
    return cc;
  }

  it("ranks recall alike, to the same scores", async () => {
    const [onSqlite, onPostgres] = await Promise.all(
      [await open(), await open({ database: await postgres().createDatabase() })].map(async (cc) => {
        await converse(cc);
        return [...(await recallAll(cc, "current")), ...(await recallAll(cc, "all"))];
      }),
    );
    expect(onSqlite?.flat().length).toBeGreaterThan(200);
    expect(onPostgres).toEqual(onSqlite);
  });

  it("takes a whole project from SQLite, and gives it back", async () => {
    const database = await postgres().createDatabase();
    const [first, second, third] = [await open(), await open({ database, namespace: "shop" }), await open()];
    await converse(first);
    const throughFile = async (cc: Context) => JSON.parse(JSON.stringify(await cc.export()));
    await second.import(await throughFile(first));
    await third.import(await throughFile(second));

    for (const copy of [second, third]) {
      expect(await copy.export()).toEqual(await first.export());
      expect(await viewOf(copy)).toEqual(await viewOf(first));
      expect(await copy.session("anonymous").recall("card")).not.toEqual([]);
    }
    expect(await (await open({ database })).sessions(USER)).toEqual([]);
  });

  it("keeps forgotten words in no row", async () => {
    const database = await postgres().createDatabase();
    const cc = await open({ database });
    await cc.session("chat", USER).observe({ role: "user", text: "Never mention the codename heliotrope." });
    const everyRow = () => postgres().sql(database, "SELECT schema_to_xml('public', false, false, '')");
    expect(await everyRow()).toContain("heliotrop");
    await cc.forget({ session: "chat", ...USER });
    expect(await everyRow()).not.toContain("heliotrop");
  });
});
