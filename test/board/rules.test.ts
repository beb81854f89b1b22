import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Context, openContext } from "@cc/core";
import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { noChromium } from "./launch-chromium.js";
import { button, fill, focuses, hides, region, save, says, shows, USER, useBoard } from "./open-board.js";

/** An id with characters that mean something in an address. */
const ID = "team/a b?#&%";

async function seed(cc: Context) {
  const session = cc.session(ID, USER);
  await session.observe({ role: "user", text: "The limit is 200 rows per page." });
  await session.observe({ role: "user", text: "Never edit files in the vendor folder." });
  await session.observe({ role: "user", text: "Make it 50 rows per page." });
}

const rule = (page: Page, text: string) => page.locator(".rule", { has: page.getByRole("button", { name: text }) });
const press = (page: Page, text: string, name: string) => button(rule(page, text), name).click();
const inBrief = (page: Page, text: string) => page.locator(".brief").getByText(text);

describe.skipIf(noChromium)("the board's conversations", () => {
  const { openBoard } = useBoard();
  async function openConversation() {
    const opened = await openBoard(seed);
    await opened.page.getByRole("link", { name: "Conversations" }).click();
    await shows(inBrief(opened.page, "vendor"));
    return opened;
  }

  it("shows the exact brief, and keeps it current and open", async () => {
    const { page, cc } = await openConversation();
    const session = cc.session(ID, USER);
    await session.remember({ action: "add", text: "Use tabs in Makefiles" });
    await cc.session("newer", USER).observe({ role: "user", text: "Hello there" });
    await shows(page.getByRole("link", { name: "Hello there" }));
    await page.reload();
    await shows(inBrief(page, "Makefiles"));
    expect(await page.locator(".brief").textContent()).toBe((await session.brief()).text);
  });

  it("traces a rule back to the user's words", async () => {
    const { page } = await openConversation();
    await page.getByRole("button", { name: "50 rows" }).click();
    const history = page.getByRole("list", { name: "History" });
    await shows(history);
    expect(await history.innerText()).toMatch(/Added.*200 rows per page.*50 rows per page.*Replaced/s);
  });

  it("withdraws a rule and restores it", async () => {
    const { page } = await openConversation();
    await press(page, "vendor", "Withdraw");
    await hides(inBrief(page, "vendor"));
    await shows(rule(page, "vendor").getByText("Withdrawn"));
    await press(page, "vendor", "Restore");
    await shows(inBrief(page, "vendor"));
  });

  it("keeps a rule, shares it, and restores it under its id long after its withdrawal", async () => {
    const { page, cc } = await openConversation();
    const shared = async () => (await cc.project.readConfig()).rules.map(({ text }) => text);
    await press(page, "vendor", "Keep");
    await shows(rule(page, "vendor").getByText("Personal"));

    await page.getByRole("link", { name: "Rules" }).click();
    await shows(page.getByRole("region", { name: "For you" }).getByText("vendor"));
    await press(page, "vendor", "Share");
    await shows(page.getByRole("region", { name: "For everyone" }).getByText("vendor"));
    expect(await shared()).toEqual([expect.stringContaining("vendor")]);

    const { rules } = await cc.project.readConfig();
    await press(page, "vendor", "Withdraw");
    await says(page, "withdrawn");
    expect(await shared()).toEqual([]);
    await page.reload();
    await press(page, "vendor", "Restore");
    await says(page, "restored");
    expect((await cc.project.readConfig()).rules).toEqual(rules);
  });

  it("says first which rule a restore retires", async () => {
    const { page } = await openConversation();
    await press(page, "200 rows", "Restore");
    await shows(page.getByRole("dialog").getByText("50 rows"));
    await button(page.getByRole("dialog"), "Restore").click();
    await says(page, "back in the brief");
    await shows(rule(page, "50 rows").getByText("Replaced"));
  });

  it("does not claim that a rule is in a brief which has no room for it", async () => {
    const { page, cc } = await openConversation();
    await press(page, "vendor", "Withdraw");
    await cc.project.apply({ op: "settings.set", budget: 20 });
    await press(page, "vendor", "Restore");
    await says(page, "no room");
  });

  it("sets and finishes the goal", async () => {
    const { page } = await openConversation();
    await button(page, "Set goal").click();
    await save(page, { Goal: "Ship the export" });
    await shows(inBrief(page, "Ship the export"));
    await region(page, "Goal").getByRole("listitem").filter({ hasText: "Ship" }).getByText("Finish").click();
    await hides(inBrief(page, "Ship the export"));
  });

  it("folds what was pasted, marks what was captured, and makes a rule of a selection or a remark", async () => {
    const { page, cc } = await openConversation();
    const session = cc.session(ID, USER);
    await session.observe({ role: "user", text: "The staging box listens on port 8443." });
    await session.observe({
      role: "user",
      text: "why is that?\n\nTypeError: no id\n    at run (a.ts:1:2)\n    at main (b.ts:3:4)",
    });
    await shows(page.getByText("Pasted, 3 lines"));
    await hides(region(page, "Messages").getByText("at main"));
    await shows(page.locator("mark[data-kind=rule]").getByText("vendor"));

    await button(region(page, "Brief"), "Make a rule").click();
    await save(page, { Scope: "personal" });
    await page.locator("#turn-4 .words").dblclick({ position: { x: 8, y: 8 } });
    await button(page, "Make this a rule").click();
    await save(page, {});
    expect((await session.rules()).slice(-2)).toMatchObject([
      { text: expect.stringContaining("8443"), scope: "personal" },
      { text: "why" },
    ]);
  });

  it("searches all that was said, and erases after asking", async () => {
    const { page, cc } = await openConversation();
    await cc.session("other", USER).observe({ role: "user", text: "the kiln code is 4471" });
    await page.getByLabel("Search all that was said").fill("kiln");
    await button(region(page, "Search results"), "Erase message").click();
    await button(page, "Erase for good").click();
    await shows(page.getByText("No message for"));
    await page.getByLabel("Search all that was said").fill("");
    await button(page, "Erase conversation").click();
    await button(page, "Erase for good").click();
    await says(page, "conversation is erased");
    expect(await cc.sessions(USER)).toMatchObject([{ id: "other" }]);
  });

  it("reads 5,000 turns a page at a time", async () => {
    const turns = Array.from({ length: 5000 }, (_, at) => ({
      role: "assistant" as const,
      text: `Step ${at} is done.`,
    }));
    const { page } = await openBoard((cc) => cc.session("long", USER).observe(turns));
    await page.getByRole("link", { name: "Conversations" }).click();
    await shows(region(page, "Messages").getByText("Step 4999 is"));
    await page.getByRole("link", { name: "First" }).click();
    await shows(region(page, "Messages").getByText("Step 0 is"));
    expect(await page.locator(".message").count()).toBe(50);
  });

  it("drops a conversation that was forgotten", async () => {
    const { page, cc } = await openConversation();
    await cc.session("other", USER).observe({ role: "user", text: "Hello there" });
    await cc.forget({ session: ID, ...USER });
    await shows(page.getByText("No such conversation"));
    expect(await page.content()).not.toContain("vendor");
  });
});

describe.skipIf(noChromium)("the board's rules", () => {
  const { openBoard } = useBoard();
  async function openView(name: string, seed: (session: ReturnType<Context["session"]>) => Promise<unknown>) {
    const opened = await openBoard((cc) => seed(cc.session("chat", USER)));
    await opened.page.getByRole("link", { name }).click();
    return { ...opened, rules: () => opened.cc.session("next", USER).rules() };
  }
  const withRules = (...texts: string[]) =>
    openView("Rules", (session) => session.remember(texts.map((text) => ({ action: "add", text, scope: "personal" }))));

  it.each(["personal", "global", "project"])(
    "adds and rewords a %s rule with its guards, files and end",
    async (scope) => {
      const { page, rules } = await withRules();
      await button(page, "Add rule").click();
      await save(page, {
        Rule: "Leave old code alone",
        Scope: scope,
        "For files": "src/**",
        "End date": "2099-01-31",
        "Deny paths": "old/**",
      });
      expect(await rules()).toMatchObject([
        { scope, for: ["src/**"], until: "2099-01-31", guard: { paths: ["old/**"] } },
      ]);
      await press(page, "old code", "Edit");
      await save(page, { Rule: "Ask before touching old code", "End date": "", "Deny paths": "" });
      const [edited] = await rules();
      expect(edited).toMatchObject({ scope, text: "Ask before touching old code", for: ["src/**"] });
      expect([edited?.until, edited?.guard]).toEqual([undefined, undefined]);
    },
  );

  it("keeps a draft that meets a newer wording", async () => {
    const { page, cc, rules } = await withRules("Use tabs");
    await press(page, "tabs", "Edit");
    const form = await fill(page, { Rule: "Use wide tabs" });
    await cc.session("chat", USER).remember({ action: "replace", id: (await rules())[0]?.id, text: "Use spaces" });
    await button(form, "Save").click();
    await shows(form.getByRole("alert").getByText("Use spaces"));
    await save(page, {});
    expect(await rules()).toMatchObject([{ text: "Use wide tabs" }]);
  });

  it("withdraws one rule at a double click, and several that are selected", async () => {
    const { page, rules } = await withRules("Use tabs", "Sign commits", "Sort imports", "Pin versions");
    await button(rule(page, "tabs"), "Withdraw").dblclick({ delay: 120 });
    await says(page, "withdrawn");
    for (const text of ["Sort", "Pin"]) await rule(page, text).getByRole("checkbox").check();
    await button(page, "Withdraw selected").click();
    await says(page, "2 rules are withdrawn");
    expect(await rules()).toMatchObject([{ text: "Sign commits" }]);
  });

  it("shows a broken rule's file with its line and fix", async () => {
    const { page, cc, root } = await withRules();
    const { id } = await cc.project.apply({ op: "rule.add", text: "Sign commits" });
    writeFileSync(join(root, `context/rules/${id}.yaml`), "text: [unclosed\n");
    await shows(region(page, "Problems in files").getByText(new RegExp(`${id}.yaml:\\d`)));
  });

  it("settles suggestions by keyboard, each shown with its words", async () => {
    const said = ["Never use emojis.", "Always squash commits.", "Never log tokens."];
    const { page, cc, rules } = await openView("Suggestions", (session) =>
      session.observe(said.map((text) => ({ role: "user", text: `The build is green. ${text}` }))),
    );
    await shows(page.locator("blockquote", { hasText: "The build is green" }).locator("mark"));
    const [first, second, third] = (await cc.session("next", USER).suggestions()).map(({ text }) => text);
    const item = (text = "") => page.locator(".suggestion", { hasText: text });
    await item(first).press("ArrowDown");
    await page.keyboard.press("d");
    await focuses(item(third));
    await page.keyboard.press("e");
    await focuses(item(first));
    await page.keyboard.press("r");
    await save(page, { Rule: "In my own words" });
    await hides(item(second));
    expect(await rules()).toMatchObject([{ text: third, scope: "global" }, { text: "In my own words" }]);
  });

  it("lists rules that a review found to contradict each other", async () => {
    const { page, settings, cc } = await withRules("Deploy on Mondays", "Keep Mondays quiet");
    const reviewer = () => JSON.stringify({ edits: [{ do: "conflict", rule: "R2", replaces: "R1" }] });
    const reviewing = await openContext({ ...settings.options, reviewer });
    await reviewing.session("chat", USER).observe({ role: "user", text: "what about Mondays?" });
    await reviewing.session("chat", USER).review().finally(reviewing.close);
    await page.getByRole("link", { name: "Suggestions" }).click();
    await page.locator(".suggestion", { hasText: "contradict" }).press("a");
    await says(page, "withdrawn");
    expect(await cc.session("next", USER).rules()).toMatchObject([{ text: "Keep Mondays quiet" }]);
  });
});
