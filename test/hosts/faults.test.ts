import { writeFileSync } from "node:fs";
import { resolveSettings } from "@cc/settings";
import { expect, it } from "vitest";
import { contextOf, conversation, decisionOf, GOAL } from "./drive-hook.js";
import { createSandbox, type Sandbox } from "./sandbox.js";

const ENV = "../home/.local/state/ccx/.env";

it.each<[string, (box: Sandbox) => unknown, RegExp]>([
  [
    "a damaged database",
    (box) => writeFileSync(resolveSettings(box.world).options.database, "x".repeat(5000)),
    /ccx doctor/,
  ],
  ["a .env in Windows-1252", (box) => box.write(ENV, Buffer.from("# caf\xe9 au lait\n", "latin1")), /\.env:1.*UTF-8/],
  ["a .env that names no database", (box) => box.write(ENV, "CCX_DATABASE_URL=mysql://127.0.0.1/cc\n"), /mysql/],
])("with %s, the project's rules, plan and guards hold, and the user is told once", async (_, spoil, notice) => {
  const box = createSandbox();
  const chat = conversation(box, "claude");
  await chat.remember({ action: "add", text: "Legacy is frozen", scope: "project", guard: { paths: ["legacy/**"] } });
  box.write("context/tasks/T001.yaml", "id: T001\nname: Webhooks\nstatus: active\n");
  spoil(box);
  const replies = [
    await chat.start(),
    await chat.say(GOAL),
    await chat.write("legacy/a.js"),
    await chat.start("compact"),
  ];
  expect(replies.map(decisionOf)).toEqual([undefined, undefined, "deny", undefined]);
  const briefs = replies.map(contextOf).filter((text) => /Legacy is frozen.*Webhooks/s.test(text));
  expect(briefs).toHaveLength(2);
  expect(replies.flatMap(({ systemMessage }) => systemMessage ?? [])).toEqual([expect.stringMatching(notice)]);
});
