import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { openStore } from "@cc/context-store";
import { openContext } from "@cc/core";
import { doctor } from "@cc/hosts/doctor";
import { resolveSettings } from "@cc/settings";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, it } from "vitest";
import { createSandbox } from "../hosts/sandbox.js";

const [FIRST, SECOND, THIRD] = ["Maple7grove", "Walrus42tusk", "Quince2031"];
const ANY = new RegExp([FIRST, SECOND, THIRD].join("|"), "i");

/** The store itself redacts nothing, so it writes what a release with fewer rules did. */
async function storeUnredacted(database: string, user: string) {
  const store = await openStore({ database });
  await store.write({ session: "old", user }, async (session) => {
    for (let turn = 0; turn < 600; turn++) await session.addTurn({ role: "assistant", text: `Step ${turn} is done.` });
    const text = `Always connect with mysql -p${FIRST} and use tabs`;
    const { address } = await session.addTurn({ role: "user", text });
    const details = { keywords: [{ keyword: FIRST.toLowerCase(), score: 1 }] };
    const rule = await session.addEntry({ id: "r1", kind: "rule", text, details }, { address });
    await session.addEvent(rule, { action: "repeated", quote: text });
    const second = await session.addTurn({ role: "user", text: `The staging pw is:\n${SECOND}` });
    await session.addEntry({ id: "m1", kind: "remark", text: SECOND }, { address: second.address });
    await session.addEntry({ id: "d1", kind: "dead_end", text: `sshpass -p ${THIRD} is refused` });
  });
  await store.close();
  // The upgrade leaves this note.
  const sqlite = new DatabaseSync(database);
  sqlite.exec("INSERT INTO cc_values VALUES ('', 'unredacted', '0')");
  sqlite.close();
}

it("keeps secrets of an earlier release from every reply, and doctor erases their bytes", async () => {
  const box = createSandbox();
  const { options, user } = resolveSettings(box.world);
  await storeUnredacted(options.database, user);

  const cc = await openContext(options);
  const session = cc.session("old", { user });
  expect((await session.rules()).map(({ text }) => text)).toEqual([
    "Always connect with mysql -p[redacted] and use tabs",
  ]);
  expect(await session.recall(SECOND)).toEqual([]);
  const found = await session.recall("staging");
  expect(found[0]?.text).toContain("[redacted]");
  expect(JSON.stringify([found, await session.brief(), await session.why("r1"), await session.export()])).not.toMatch(
    ANY,
  );
  await cc.close();

  const said = async (fix: boolean) =>
    (await doctor({ world: box.world, self: box.self, fix })).checks.flatMap(
      ({ message }) => /\d+ secrets/.exec(message) ?? [],
    );
  expect([await said(false), await said(true), await said(false)]).toEqual([["3 secrets"], ["3 secrets"], []]);
  const folder = dirname(options.database);
  for (const name of readdirSync(folder).filter((it) => it.includes(".db"))) {
    expect(ANY.test(readFileSync(join(folder, name), "latin1"))).toBe(false);
  }
});

it("goes through a database of format 1 as it is upgraded", async () => {
  const database = join(createSandbox().root, "old.db");
  copyFileSync(new URL("../promises/fixtures/format-1/conversations.db", import.meta.url), database);
  const sqlite = new DatabaseSync(database);
  sqlite.exec(`UPDATE cc_turns SET text = text || ' The db pw is ${FIRST}' WHERE role = 'user' AND text <> ''`);
  sqlite.close();
  const cc = await openContext({ database });
  const all = JSON.stringify(await cc.export());
  await cc.close();
  expect([ANY.test(all), all.includes("pw is [redacted]")]).toEqual([false, true]);
});

it("keeps a secret in the plan's files from the brief and from recall, and doctor erases it", async () => {
  const box = createSandbox();
  box.write("context/context.yaml", `notes:\n  - id: N001\n    content: the staging pw is ${FIRST}\n    ttl: 30\n`);
  box.write("context/rules/db.yaml", `id: db\ntext: Connect with mysql -p${SECOND}\n`);
  const session = (await openContext({ root: box.root })).session("chat");
  const shown = JSON.stringify([await session.brief(), await session.recall("staging mysql")]);
  expect([ANY.test(shown), shown.includes("pw is [redacted]")]).toEqual([false, true]);
  await doctor({ world: box.world, self: box.self, fix: true });
  expect(box.read("context/rules/db.yaml")).toBe("id: db\ntext: Connect with mysql -pREDACTED\n");
  expect(box.read("context/context.yaml")).not.toMatch(ANY);
});
