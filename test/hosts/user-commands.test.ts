import { describe, expect, it } from "vitest";
import { contextOf, conversation, GOAL, inForce, LASTING_RULE, RULE } from "./drive-hook.js";
import { createSandbox } from "./sandbox.js";

describe.each(["claude", "gemini"] as const)("the plugin's commands in %s", (host) => {
  it("show the rules in the model's place, and are no turn", async () => {
    const chat = conversation(createSandbox(), host);
    expect((await chat.say("/cc:rules")).reason).toBe("No rule is in force.");
    await chat.say(`${RULE}.`);
    expect(await chat.say("/cc:rules ")).toEqual({
      decision: host === "claude" ? "block" : "deny",
      reason: expect.stringMatching(/\nr\w+ "Never use default exports\." \(session\)$/),
    });
    expect(await chat.turns()).toEqual([`${RULE}.`]);
  });

  it("keep the newest rule, or given words, for later conversations", async () => {
    const box = createSandbox();
    const chat = conversation(box, host);
    await chat.say(`${RULE}.`);
    expect((await chat.say("/cc:keep")).reason).toMatch(/default exports.*kept for later/);
    expect((await chat.say("/cc:keep r0000")).reason).toContain("no such rule");
    await chat.say("/cc:keep 金額は整数で持つ");
    expect(inForce(await conversation(box, host, "later").start())).toMatch(/default exports.*金額/s);
  });

  it("undo the last change, undo that in turn, and brief the agent again", async () => {
    const chat = conversation(createSandbox(), host);
    expect((await chat.say("/cc:undo")).reason).toContain("nothing to undo");
    await chat.say(LASTING_RULE);
    expect((await chat.say("/cc:undo")).reason).toMatch(/lodash.*withdrawn/);
    expect(await chat.rules()).toBe("");
    expect((await chat.say("/cc:undo")).reason).toMatch(/lodash.*restored/);
    expect(contextOf(await chat.say(GOAL))).toContain("lodash");
  });

  it("undo a replacement as a whole", async () => {
    const chat = conversation(createSandbox(), host);
    await chat.say("Never show more than 200 rows per page.");
    await chat.say("Change that: never show more than 50 rows per page.");
    await chat.say("/cc:undo");
    expect(await chat.rules()).toBe("Never show more than 200 rows per page.");
  });
});

it.each([{ agent_id: "a1" }, { source: "loop_wakeup" }])("only the user can give a command, not %j", async (fields) => {
  const chat = conversation(createSandbox(), "claude");
  await chat.say(`${RULE}.`);
  expect(await chat.say("/cc:undo", fields)).toEqual({});
  expect(await chat.rules()).toContain(RULE);
});
