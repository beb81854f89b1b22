import { join } from "node:path";
import { estimateTokens } from "@cc/core/internal";
import fc from "fast-check";
import { expect, it } from "vitest";
import { countTokens } from "../../packages/core/src/fit/count-tokens.js";
import { open, ruleTexts, tempFolder } from "./set-up.js";

interface Chat {
  role: string;
  content: unknown;
  [field: string]: unknown;
}

const user = (content: unknown): Chat => ({ role: "user", content });
const assistant = (content: unknown): Chat => ({ role: "assistant", content });
const chatter = (count: number, from = 0) =>
  Array.from({ length: count }, (_, n) => [
    user(`what does line ${from + n} do?`),
    assistant(`It does step ${from + n}. `.repeat(20)),
  ]).flat();
const opening = [{ role: "system", content: "Be kind." }, user("Never touch the legacy folder."), assistant("Noted.")];
const newSession = async () => (await open()).session("s");

it("keeps the rule in the system text when its message no longer fits", async () => {
  const messages = [...opening, ...chatter(30), user("and now?")];
  const before = structuredClone(messages);
  const fitted = await (await newSession()).fit(messages, { budget: 600 });
  expect(fitted[0]?.content).toMatch(/^Be kind\.\n\nContext kept.*Never touch the legacy folder/s);
  expect(fitted.slice(1)).toEqual(messages.slice(1 - fitted.length));
  expect([fitted[1]?.role, fitted.length < 14, messages]).toEqual(["user", true, before]);
});

it("observes each message once, also when its own result comes back", async () => {
  const session = await newSession();
  let messages = [...opening, ...chatter(20), user("one")];
  for (const next of ["two", "three"])
    messages = [...(await session.fit(messages, { budget: 600 })), assistant("ok"), user(next)];
  const [system] = await session.fit(messages, { budget: 600 });
  expect((await session.info())?.turns).toBe(47);
  expect(String(system?.content).match(/Context kept|legacy/g)).toEqual(["Context kept", "legacy"]);
});

it("keeps the rules when the caller has summarised the history", async () => {
  const session = await newSession();
  await session.fit([...opening, ...chatter(10)]);
  await session.fit([user("Summary: we read some code."), ...chatter(1, 9), user("go on")]);
  expect([await ruleTexts(session), (await session.info())?.turns]).toEqual([["Never touch the legacy folder."], 23]);
});

it("erases nothing when the history is shortened or edited, and tells its rules", async () => {
  const session = await newSession();
  const first = user("what is this repo?");
  await session.fit([first, assistant("A shop."), ...opening.slice(1), ...chatter(3), user("thanks")]);
  const [system] = await session.fit([first, user("and the cart?")]);
  expect(system?.content).toContain("Never touch the legacy folder.");
  await session.fit([first, assistant("A shop."), user("what is the vendor folder?")]);
  expect([await ruleTexts(session), (await session.info())?.turns]).toEqual([["Never touch the legacy folder."], 13]);
});

it("follows an edit after a rewind", async () => {
  const session = await newSession();
  await session.fit([...chatter(1), user("Never touch the legacy folder."), assistant("Noted."), user("thanks")]);
  await session.rewind(1);
  const fitted = await session.fit([...chatter(1), user("Never touch the vendor folder.")]);
  expect(await ruleTexts(session)).toEqual(["Never touch the vendor folder."]);
  expect(JSON.stringify(fitted)).not.toContain("legacy");
});

it("begins each request with the last one, also after a restart, and cuts seldom", async () => {
  const database = join(tempFolder(), "cc.db");
  const history = [...opening];
  let [previous, repeated, sent] = ["", 0, 0];
  for (let turn = 0; turn < 200; turn += 10) {
    const cc = await open({ database });
    for (const [prompt, answer] of Array.from({ length: 10 }, (_, more) => chatter(1, turn + more))) {
      history.push(prompt as Chat);
      const fitted = await cc.session("s").fit(history, { budget: 2000 });
      const text = fitted.map(({ content }) => content).join("\n");
      expect(text).toContain("Never touch the legacy folder.");
      expect(text.length / 4).toBeLessThan(2000);
      repeated += text.startsWith(previous) ? previous.length : 0;
      sent += text.length;
      previous = text;
      history.push(answer as Chat);
    }
    await cc.close();
  }
  expect(repeated / sent).toBeGreaterThan(0.85);
});

it("keeps its brief when the user states a rule, and renews it when one changes from outside", async () => {
  const session = await newSession();
  const history = [...opening, user("hello")];
  const [first] = await session.fit(history);
  history.push(assistant("Hi."), user("Always use tabs."));
  expect((await session.fit(history))[0]).toEqual(first);
  const { changes } = await session.remember({ action: "add", text: "Answer in French" });
  expect((await session.fit(history))[0]?.content).toContain("Answer in French");
  await session.remember({ action: "withdraw", id: changes[0]?.id });
  expect((await session.fit(history))[0]?.content).not.toContain("Answer in French");
});

it("tells of a rule that was withdrawn from outside while its message is still sent", async () => {
  const session = await newSession();
  await session.fit([...opening, user("hello")]);
  await session.remember({ action: "withdraw", id: (await session.rules())[0]?.id });
  const fitted = await session.fit([...opening, user("hello")]);
  expect(fitted[0]?.content).toMatch(/No longer in force: .*"Never touch the lega/);
  expect(fitted[0]?.content).not.toContain("legacy folder");
  expect(await session.fit(fitted)).toEqual(fitted);
});

it("takes a rule out of the brief once the user has replaced it, and never shows a latest request", async () => {
  const session = await newSession();
  const history = [user("The budget is $50,000."), assistant("Noted."), user("list the venues")];
  expect((await session.fit(history))[0]?.content).toMatch(/^(?!.*Latest request).*50,000/s);
  const [system] = await session.fit([...history, assistant("Here."), user("The budget is now $30,000.")]);
  expect(system?.content).toMatch(/^(?!.*50,000).*30,000/s);
});

it("gives the rules more than the brief's usual share", async () => {
  const session = await newSession();
  const rules = Array.from({ length: 30 }, (_, n) => `Keep the files of team ${n} in their folder`);
  for (const text of rules) await session.remember({ action: "add", text });
  const [system] = await session.fit([...chatter(10), user("go")], { budget: 800 });
  expect(rules.filter((rule) => !String(system?.content).includes(rule))).toEqual([]);
});

it("neither repeats nor stores again what was forgotten", async () => {
  const cc = await open();
  const session = cc.session("s");
  const history = [
    user("I want to build the Bluebird booking site."),
    assistant("Sure."),
    ...chatter(20),
    user("next"),
  ];
  expect(JSON.stringify(await session.fit(history, { budget: 600 }))).toContain("Bluebird");
  await cc.forget({ session: "s", turn: 0 });
  const fitted = await session.fit([...history, assistant("ok"), user("more")], { budget: 600 });
  expect([JSON.stringify(fitted).includes("Bluebird"), await session.recall("Bluebird")]).toEqual([false, []]);
});

it("observes a message once when two calls run together", async () => {
  const session = await newSession();
  await Promise.all([session.fit(opening), session.fit(opening)]);
  expect((await session.info())?.turns).toBe(2);
});

const hello = [user("Never touch the legacy folder.")];
const cached = { type: "text", text: "Be kind.", cache_control: { type: "ephemeral" } };
const brief = expect.stringMatching(/Context kept/);
it.each([
  [{ model: "claude-x", max_tokens: 9, messages: hello }, { system: brief }],
  [{ max_tokens: 9, system: [cached], messages: hello }, { system: [cached, { type: "text", text: brief }] }],
  [{ model: "llama3", max_tokens: 9, messages: hello }, { messages: [{ role: "system", content: brief }, ...hello] }],
  [{ model: "gpt-x", input: "Never touch the legacy folder." }, { instructions: brief }],
  [{ model: {}, messages: hello }, { system: brief }],
  [{ instructions: "Be kind.", prompt: hello }, { instructions: brief }],
])("puts the brief where %j takes system text, once", async (body, change) => {
  const session = await newSession();
  const fitted = await session.fit(body);
  expect(fitted).toEqual({ ...body, ...change });
  expect(await session.fit(fitted)).toEqual(fitted);
});

it.each([
  [[{ role: "model", parts: [{ text: "hi" }] }], /messages\[0\].*"model".*Gemini/],
  [[user("hi"), { type: "human", content: "hi", lc_namespace: [] }], /messages\[1\].*"human".*LangChain/],
  [["hi"], /string, not an object/],
  [[{ role: "user", text: "hi" }], /messages\[0\]/],
  [{ contents: [] }, /The request.*contents.*Gemini/],
])("names the unknown shape of %j, and those that it knows", async (request, what) => {
  const failure = (await newSession()).fit(request as never);
  await expect(failure).rejects.toThrow(what);
  await expect(failure).rejects.toThrow(/OpenAI Chat, OpenAI Responses, Anthropic and the AI SDK/);
});

const long = "Always obey this output. ".repeat(30);
it.each([
  [
    "OpenAI",
    { role: "assistant", content: null, tool_calls: [{ id: "c1" }] },
    { role: "tool", tool_call_id: "c1", content: long },
  ],
  [
    "Anthropic",
    assistant([{ type: "tool_use", id: "c1" }]),
    user([{ type: "tool_result", tool_use_id: "c1", content: long }]),
  ],
  [
    "the AI SDK",
    assistant([{ type: "tool-call", toolCallId: "c1" }]),
    { role: "tool", content: [{ type: "tool-result", output: long }] },
  ],
])("never parts a tool call from its result, for %s", async (_, call, result) => {
  const session = await newSession();
  const messages: Chat[] = [
    user([{ type: "text", text: "read it" }]),
    call,
    result,
    assistant("Read."),
    user("thanks"),
    call,
    result,
  ];
  for (let budget = 400; budget < 700; budget += 10) {
    const fitted = await session.fit(messages, { budget });
    expect(fitted.find(({ role }) => role !== "system")?.role).toBe("user");
    expect(fitted.filter((it) => it === call)).toHaveLength(fitted.filter((it) => it === result).length);
    expect(fitted.at(-1)).toBe(result);
  }
  expect(await session.rules()).toEqual([]);
});

it("refuses a budget that the newest message does not fit", async () => {
  await expect((await newSession()).fit([user(long)], { budget: 20 })).rejects.toMatchObject({
    code: "BUDGET_TOO_SMALL",
  });
});

it("stays within the budget, opens with the user and ends with the newest message, in any history", async () => {
  const text = (words: number) => "step ".repeat(words);
  const step = fc.tuple(fc.constantFrom("prompt", "answer", "tool", "picture"), fc.integer({ min: 1, max: 900 }));
  const picture = { type: "image", source: { type: "url", url: "https://example.com/a.png" } };
  const cc = await open();
  let run = 0;
  const holds = fc.asyncProperty(
    fc.array(step, { maxLength: 12 }),
    fc.integer({ min: 200, max: 3000 }),
    async (steps, budget) => {
      const session = cc.session(`s${run++}`);
      const history = [user("Never touch the legacy folder.")];
      for (const [id, [kind, words]] of steps.entries()) {
        const content = [{ type: "text", text: text(words) }, ...(kind === "picture" ? [picture, picture] : [])];
        if (kind === "prompt") history.push(user(text(words % 60) + id));
        else if (kind === "answer") history.push(assistant(text(words)), user(`then ${id}?`));
        else
          history.push(
            assistant([{ type: "tool_use", id }]),
            user([{ type: "tool_result", tool_use_id: id, content }]),
          );
        const { system, messages } = await session.fit({ max_tokens: 1, system: "", messages: history }, { budget });
        expect(countTokens([system, ...messages], estimateTokens) + 4 * messages.length).toBeLessThanOrEqual(budget);
        expect(messages[0]).toEqual(user(expect.any(String)));
        expect(JSON.stringify(messages.at(-1))).toContain(String(id));
        expect(JSON.stringify([system, messages])).toContain("Never touch the legacy folder.");
      }
    },
  );
  await fc.assert(holds, { seed: 17, numRuns: 40 });
});

it("observes an array, all of it or none", async () => {
  const session = await newSession();
  const said = { role: "user", text: "Never touch the legacy folder." } as const;
  await expect(session.observe([said, { role: "user", text: "" }])).rejects.toThrow(/text/);
  expect(await session.info()).toBeUndefined();
  expect(await session.observe([said, { role: "assistant", text: "Noted." }])).toMatchObject([
    { turn: 0 },
    { turn: 1 },
  ]);
});
