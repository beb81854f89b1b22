import { describe, expect, it } from "vitest";
import { contextOf, conversation, inSession } from "./drive-hook.js";
import { createSandbox } from "./sandbox.js";

const TENANT = { action: "add", scope: "personal", text: "Every query takes a tenant", for: ["db/**"] } as const;

describe("a rule for some files", () => {
  it.each(["claude", "codex", "gemini", "cursor"] as const)(
    "reaches %s once with them, and again after a compaction",
    async (host) => {
      const chat = conversation(createSandbox(), host);
      await chat.remember({ ...TENANT, for: [...TENANT.for] });
      const touch = async (path: string) => {
        const input = { tool_name: host === "gemini" ? "write_file" : "Write", tool_input: { file_path: path } };
        return contextOf(await chat.write(path)) + contextOf(await chat.afterTool(input));
      };
      expect(contextOf(await chat.start())).not.toContain("tenant");
      expect(await touch("web/a.ts")).not.toContain("tenant");
      expect((await touch("db/a.sql")).split("tenant")).toHaveLength(2);
      expect(await touch("db/b.sql")).not.toContain("tenant");
      await chat.start("compact");
      expect(await touch("db/b.sql")).toContain("tenant");
    },
  );

  it("comes when such a file is read", async () => {
    const chat = conversation(createSandbox(), "claude");
    await chat.remember({ ...TENANT, for: [...TENANT.for] });
    await chat.start();
    const read = { tool_name: "Read", tool_input: { file_path: "db/a.sql" } };
    expect(contextOf(await chat.send("PreToolUse", read)) + contextOf(await chat.afterTool(read))).toContain("tenant");
  });
});

it("asks for a required command once after edits, and not once it has run", async () => {
  const chat = conversation(createSandbox(), "claude");
  await chat.remember({ action: "add", scope: "project", text: "Test your work", requireCommands: ["npm test"] });
  const stop = async () => JSON.stringify(await chat.send("Stop", { last_assistant_message: "Done." }));
  await chat.say("Look around.");
  expect(await stop()).not.toContain("npm test");
  await chat.write("a.ts");
  expect(await stop()).toContain("npm test");
  await chat.write("a.ts");
  expect(await stop()).not.toContain("npm test");

  await chat.say("Add a footer.");
  await chat.write("a.ts");
  await chat.run("cd . && npm test -- --run");
  expect(await stop()).not.toContain("npm test");
});

it("gives a host no rule at its start that it loads itself", async () => {
  const box = createSandbox();
  await inSession(box, "set-up", async (session) => {
    await session.remember({ action: "add", scope: "project", text: "Sign every commit" });
    await session.exportRules();
  });
  expect(contextOf(await conversation(box, "codex", "a").start())).not.toContain("Sign every");
  expect(contextOf(await conversation(box, "codex", "a").start("compact"))).toContain("Sign every");
  expect(contextOf(await conversation(box, "claude", "b").start())).toContain("Sign every");
});
