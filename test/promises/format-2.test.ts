// What format 2 stored must open in every later release. Never make these samples again: mend the code that reads them.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Context } from "@cc/core";
import { expect, it } from "vitest";
import { open, tempFolder } from "../library/set-up.js";
import { booking, checksums } from "./samples.js";

const samples = fileURLToPath(new URL("fixtures/format-2", import.meta.url));
const sample = (name: string) => JSON.parse(readFileSync(join(samples, name), "utf8"));

function openCopy(file: string): Promise<Context> {
  const root = tempFolder();
  cpSync(samples, root, { recursive: true });
  const database = join(root, file);
  return open({ root, database, global: database, now: () => new Date("2026-01-13T09:00:00Z") });
}

async function expectWhole(cc: Context): Promise<void> {
  const { turns, entries } = sample("session-export.json");
  expect(await booking(cc).export()).toMatchObject({ turns, entries });
  expect(await booking(cc).rules({ query: "pence" })).toMatchObject([
    { for: ["fares/**"], until: "2099-01-01", requireCommands: ["make check"] },
  ]);
  expect(await booking(cc).recall("kiosk")).toContainEqual(expect.objectContaining({ turn: 7 }));
  expect(await booking(cc).observe({ role: "user", text: "Thank you." })).toMatchObject({ turn: turns.length });
}

it("has its samples byte for byte", () => {
  expect(checksums(samples)).toEqual(readFileSync(`${samples}.sha256`, "utf8").trimEnd().split("\n"));
});

it.each(["conversations.db", "project-export.json"])("opens %s whole, and takes new writes", async (name) => {
  const cc = await openCopy(name.endsWith(".db") ? name : "new.db");
  if (name.endsWith(".json")) await cc.import(sample(name));
  expect((await cc.export()).users).toMatchObject(sample("project-export.json").users);
  expect(await booking(cc).rules({ scope: "global" })).toMatchObject([{ text: "Times are local" }]);
  await expectWhole(cc);
});

it("imports a session whole", async () => {
  const cc = await openCopy("new.db");
  await booking(cc).import(sample("session-export.json"));
  await expectWhole(cc);
});

it("reads the plan's new keys", async () => {
  expect(await (await openCopy("new.db")).project.read()).toMatchObject({
    problems: [],
    tasks: [
      { log: [{ by: "api", text: "The gate wants a quiet zone" }] },
      { priority: "high", labels: ["money"], parked: "No provider yet" },
      {},
    ],
  });
});
