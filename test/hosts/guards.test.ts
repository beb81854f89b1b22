import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { resolveSettings } from "@cc/settings";
import { describe, expect, it } from "vitest";
import { contextOf, conversation, decisionOf, HOSTS, type HostName } from "./drive-hook.js";
import { createSandbox } from "./sandbox.js";

const TEXT = "Legacy is frozen";

async function guarded(host: HostName) {
  const box = createSandbox();
  const chat = conversation(box, host);
  const guard = { paths: ["legacy/**"], commands: ["git push --force"] };
  await chat.remember({ action: "add", text: TEXT, scope: "project", guard });
  return { box, chat };
}

describe.each(HOSTS)("a written guard in %s", (host) => {
  it("denies a matching write or command, and quotes the rule", async () => {
    const { box, chat } = await guarded(host);
    const replies = [
      await chat.write(join(box.root, "legacy/a.js")),
      await chat.write("src/../legacy/b.js"),
      await chat.run("npm test && git push --force origin main"),
      await chat.run("echo x > legacy/c.js"),
    ];
    expect(replies.map(decisionOf)).toEqual(["deny", "deny", "deny", "deny"]);
    for (const reply of replies) expect(JSON.stringify(reply)).toContain(TEXT);
  });

  it("has no opinion on anything else, so the host still asks its own questions", async () => {
    const { chat } = await guarded(host);
    expect([await chat.write("src/legacy.js"), await chat.run("git push"), await chat.run("cat legacy/a.js")]).toEqual([
      {},
      {},
      {},
    ]);
  });
});

describe("a written guard", () => {
  it("lets a file be read", async () => {
    const { chat } = await guarded("vscode");
    expect(await chat.write("legacy/a.js", { tool_name: "read_file" })).toEqual({});
  });

  it("holds from a subfolder, through a link and in a subagent", async () => {
    const { box, chat } = await guarded("codex");
    symlinkSync(box.folder("legacy"), join(box.root, "old"));
    expect(decisionOf(await chat.write("../legacy/a.js", { cwd: box.folder("src") }))).toBe("deny");
    expect(decisionOf(await chat.write("old/new/a.js"))).toBe("deny");
    expect(decisionOf(await chat.write("legacy/a.js", { agent_id: "a1" }))).toBe("deny");
  });

  it("holds in another worktree of the project, and not in another project", async () => {
    const { box, chat } = await guarded("claude");
    box.git("commit", "--allow-empty", "-m", "Start");
    box.git("worktree", "add", "../second");
    box.git("init", "../other");
    expect(decisionOf(await chat.write(join(box.root, "../second/legacy/a.js")))).toBe("deny");
    expect(await chat.write(join(box.root, "../other/legacy/a.js"))).toEqual({});
  });

  it("reads Copilot's payload that names no event", async () => {
    const { box, chat } = await guarded("vscode");
    const payload = {
      sessionId: "s",
      timestamp: 1,
      cwd: box.root,
      toolName: "edit",
      toolArgs: '{"path":"legacy/a.js"}',
    };
    expect((await chat.deliver(payload)).permissionDecision).toBe("deny");
  });

  it("reads the bare patch that Copilot sends as an edit", async () => {
    const { chat } = await guarded("vscode");
    const edit = (file: string) => ({
      tool_name: "Edit",
      tool_input: `*** Begin Patch\r\n*** Update File: ${file}\r\n@@\r\n-a\r\n+b\r\n*** End Patch`,
    });
    expect(decisionOf(await chat.write("", edit("legacy/a.js")))).toBe("deny");
    expect(await chat.write("", edit("src/a.js"))).toEqual({});
  });

  it("of the project holds when the database is damaged", async () => {
    const { box, chat } = await guarded("claude");
    writeFileSync(resolveSettings(box.world).options.database, "not a database".repeat(100));
    expect(decisionOf(await chat.write("legacy/a.js"))).toBe("deny");
  });
});

describe("a guard derived from wording", () => {
  const SAID = "Never edit anything in the vendor/ folder.";
  const slip = async (host: HostName) => {
    const chat = conversation(createSandbox(), host);
    await chat.say(SAID);
    return { chat, reply: await chat.write("vendor/lib.js") };
  };

  it.each(["claude", "vscode"] as const)("asks in %s", async (host) => {
    const { reply } = await slip(host);
    expect(decisionOf(reply)).toBe("ask");
    expect(reply.hookSpecificOutput?.permissionDecisionReason).toContain("vendor/ folder");
  });

  it("reminds in Codex, which would run the tool anyway", async () => {
    const { reply } = await slip("codex");
    expect([decisionOf(reply), contextOf(reply)]).toEqual([undefined, expect.stringContaining("vendor/ folder")]);
  });

  it.each(["gemini", "cursor"] as const)("reminds after the tool in %s", async (host) => {
    const { chat, reply } = await slip(host);
    expect(decisionOf(reply)).toBeUndefined();
    expect(contextOf(await chat.afterTool())).toContain("vendor/ folder");
    expect(await chat.afterTool()).toEqual({});
  });
});
