import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { queueMessage, redact } from "@cc/core/internal";
import { createClassifier } from "@cc/intent";
import { describe, expect, it } from "vitest";
import { briefText, open, ruleTexts, say, tempFolder } from "./set-up.js";

function filesHolding(folder: string, words: string): string[] {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.filter((file) => readFileSync(join(file.parentPath, file.name)).includes(words)).map(({ name }) => name);
}

// Put together here, so that no scanner takes this file for a leak.
const tail = "Zq7Lm2Xv9Rt4Bn6Kp1Wd8Hs3";

describe("secrets", () => {
  it.each([
    `use sk-proj-${tail} for the calls`,
    `my token is ghp_${tail}${tail}`,
    `postgres://app:${tail}@db.example/shop`,
    `curl -H "Authorization: Bearer ${tail}"`,
    `STRIPE_SECRET_KEY=${tail}`,
    `{"apiKey": "${tail}"}`,
    `the password is ${tail}, keep it safe`,
    `パスワードは${tail}です`,
    `https://api.example/v1?access_token=${tail}&page=2`,
    `-----BEGIN RSA PRIVATE KEY-----\n${tail}\n-----END RSA PRIVATE KEY-----`,
  ])("are taken out of %s", (text) => {
    expect(redact(text)).not.toContain(tail);
    expect(redact(redact(text))).toBe(redact(text));
  });

  it.each([
    "the password must have 12 characters",
    "max_tokens: 4096",
    "token = process.env.API_TOKEN",
    "password: string",
    "use the task-runner-configuration-file on https://example.com:8443/a@b",
    "the primary key is order_id2",
  ])("leave %s alone", (text) => expect(redact(text)).toBe(text));

  it("reach no classifier, file or brief", async () => {
    const folder = tempFolder();
    const seen: string[] = [];
    const classifier = { classify: (text: string) => createClassifier().classify(seen[seen.push(text) - 1] ?? "") };
    const session = (await open({ database: join(folder, "context.db"), classifier })).session("s");
    await say(session, `Always use the key sk-${tail} for staging.`);
    await session.remember({ action: "dead_end", text: `password=${tail} is refused` });
    queueMessage(join(folder, "queue"), { session: "s", message: { role: "user", text: `sk-${tail}` } });
    expect(seen).toEqual(["Always use the key [redacted] for staging."]);
    expect(await briefText(session)).not.toContain(tail);
    expect([filesHolding(folder, tail), filesHolding(folder, tail.toLowerCase())]).toEqual([[], []]);
  });
});

it("shows two users of one database none of each other's words", async () => {
  const cc = await open();
  const [first, second] = [cc.session("chat", { user: "u1" }), cc.session("chat", { user: "u2" })];
  const { changes } = await first.remember({ action: "add", text: "Never mention the quokka", scope: "personal" });
  await say(first, "I want to build a quokka tracker.");
  await say(second, "hello");
  for (const other of [second, cc.session("chat")]) {
    const seen = [
      await other.brief(),
      await other.rules({ all: true }),
      await other.recall("quokka", { sessions: "all" }),
      await other.tiers(),
    ];
    expect(JSON.stringify(seen)).not.toContain("quokka");
    await expect(other.why(changes[0]?.id ?? "")).rejects.toMatchObject({ code: "RULE_NOT_FOUND" });
  }
  await expect(cc.forget({ session: "other" })).rejects.toMatchObject({ code: "SESSION_NOT_FOUND" });
  await expect(cc.forget({ session: "chat" })).rejects.toMatchObject({ code: "SESSION_AMBIGUOUS" });
});

describe("forgetting", () => {
  it.each([{ session: "s", turn: 1 }, { session: "s" }, { user: "u1" }])(
    "%o leaves the words in no file",
    async (target) => {
      const folder = tempFolder();
      const cc = await open({ database: join(folder, "context.db"), queue: join(folder, "queue") });
      const session = cc.session("s", { user: "u1" });
      await say(session, "Keep functions under 40 lines.");
      const text = "Keep functions under 60 lines because the quokka says so. Never feed the quokka.";
      queueMessage(join(folder, "queue"), { session: "s", user: "u1", message: { role: "user", text } });
      expect(filesHolding(folder, "quokka")).not.toEqual([]);
      await cc.forget(target);
      expect(filesHolding(folder, "quokka")).toEqual([]);
      expect((await ruleTexts(session)).join()).not.toContain("60");
    },
  );

  it("happens by itself after the retention period, except to rules in force", async () => {
    let now = new Date("2026-01-01");
    const session = (await open({ retainDays: 30, now: () => now })).session("s");
    await say(session, "the quokka ate my notes", "Never touch the legacy folder.");
    for (const day of ["2026-01-25", "2026-02-15"]) {
      now = new Date(day);
      await say(session, "hello");
    }
    expect([await session.recall("quokka"), await ruleTexts(session)]).toEqual([
      [],
      ["Never touch the legacy folder."],
    ]);
  });
});
