import { describe, expect, it } from "vitest";
import { makePlace, startCcMcp } from "./start-cc-mcp.js";

const SHOP = "I want to build an online shop for our bakery.";
const GAME = "I want to build a puzzle game for children.";
const RULE = "From now on, never edit the legacy folder.";

describe("an agent", () => {
  it("gets the brief as a tool, a resource and a prompt", async () => {
    const server = await startCcMcp();
    expect(await server.brief()).toContain("Nothing is kept yet");
    await server.say(SHOP, "chat 1/a");
    const text = await server.brief();
    const { client } = server;
    expect((await client.listResources()).resources).toMatchObject([{ uri: "cc://brief" }]);
    for (const uri of ["cc://brief", "cc://brief/chat%201%2Fa"]) {
      expect((await client.readResource({ uri })).contents).toMatchObject([{ uri, text }]);
    }
    expect((await client.getPrompt({ name: "brief" })).messages).toMatchObject([{ content: { text } }]);
    await expect(client.readResource({ uri: "cc://other" })).rejects.toThrow("No such resource");
  });

  it("can retire the user's rule only with the user's later words", async () => {
    const server = await startCcMcp();
    const [{ id }] = (await server.say(RULE)).changes;
    await server.failure("remember", { action: "withdraw", id, text: "Edit whatever you like", origin: "user" });
    expect(await server.brief()).toContain("legacy folder");
    const text = "the importer is retired and its owner has left, so legacy is fair game";
    await server.say(text);
    await server.call("remember", { action: "withdraw", id, text });
    expect(await server.brief()).not.toContain("legacy folder");
  });

  it("records a dead end, with null and blanks for what it leaves out", async () => {
    const server = await startCcMcp();
    const text = "Polling the provider hits its rate limit";
    await server.call("remember", { action: "dead_end", text, id: "", scope: null, session_id: "" });
    expect(await server.brief()).toContain(text);
  });

  it("is told which argument is wrong", async () => {
    const server = await startCcMcp();
    expect(await server.failure("recall", { limit: "five", sessions: "mine" })).toEqual({
      success: false,
      error_code: "INVALID_INPUT",
      error:
        "Invalid arguments for recall. query: required; limit: must be a number, not a string; sessions: must be one of current, all.",
    });
  });
});

describe("a call with no session_id", () => {
  async function twoSessions(variables?: Record<string, string>) {
    const server = await startCcMcp(makePlace(variables));
    await server.say(SHOP, "shop");
    await server.say(GAME, "game");
    return server;
  }

  it("fails, and lists the sessions, when several fit", async () => {
    const server = await twoSessions();
    expect(await server.failure("get_brief")).toMatchObject({
      error_code: "SESSION_AMBIGUOUS",
      error: expect.stringMatching(/"game".*"shop"/),
    });
    await server.call("end_session", { session_id: "game" });
    expect(await server.brief()).toContain("bakery");
  });

  it.each(["sessionId", "vscode.conversationId"])("goes to the session in _meta[%s]", async (key) => {
    const server = await twoSessions();
    expect(await server.brief({}, { [key]: "shop" })).toContain("bakery");
  });

  it("goes to the session that Claude Code named, until that ends", async () => {
    const server = await twoSessions({ CLAUDE_CODE_SESSION_ID: "shop" });
    expect(await server.brief()).toContain("bakery");
    await server.call("end_session", { session_id: "shop" });
    expect(await server.brief()).toContain("puzzle");
  });

  it("goes to the session that holds its quote or rule id, before the host's", async () => {
    const server = await twoSessions({ CLAUDE_CODE_SESSION_ID: "game" });
    await server.say("Teal suits the brand.", "shop");
    const [{ id }] = (await server.call("remember", { action: "add", text: "Teal suits the brand" })).changes;
    expect(await server.brief({ session_id: "shop" })).toContain(id);
    const text = "the designer sent over a new mood board, and the brand is now plum";
    for (const session of ["shop", "game"]) await server.say(text, session);
    const { changes } = await server.call("remember", { action: "replace", id, text });
    expect(changes).toContainEqual(expect.objectContaining({ action: "replaced", id }));
  });
});
