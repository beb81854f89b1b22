import type { Context } from "@cc/core";
import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { noChromium } from "./launch-chromium.js";
import { hides, shows, USER, useBoard } from "./open-board.js";

/** An id with characters that mean something in an address. */
const ID = "team/a b?#&%";

async function seed(cc: Context) {
  const session = cc.session(ID, USER);
  await session.observe({ role: "user", text: "The limit is 200 rows per page." });
  await session.observe({ role: "user", text: "Never edit files in the vendor folder." });
  await session.observe({ role: "user", text: "Make it 50 rows per page." });
}

const rule = (page: Page, text: string) => page.locator(".rule", { has: page.getByRole("button", { name: text }) });
const press = (page: Page, text: string, name: string) => rule(page, text).getByRole("button", { name }).click();
const inBrief = (page: Page, text: string) => page.locator("pre").getByText(text);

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
    await shows(page.getByRole("link", { name: "newer" }));
    await page.reload();
    await shows(inBrief(page, "Makefiles"));
    expect(await page.locator("pre").textContent()).toBe((await session.brief()).text);
  });

  it("traces a rule back to the user's words", async () => {
    const { page } = await openConversation();
    await press(page, "50 rows", "50 rows");
    const history = page.getByRole("list", { name: "History" });
    await shows(history);
    expect(await history.innerText()).toMatch(/Added.*turn 0.*200 rows per page.*turn 2.*50 rows per page.*Replaced/s);
  });

  it("withdraws a rule and restores it", async () => {
    const { page } = await openConversation();
    await press(page, "vendor", "Withdraw");
    await hides(inBrief(page, "vendor"));
    await shows(rule(page, "vendor").getByText("Withdrawn"));
    await press(page, "vendor", "Restore");
    await shows(inBrief(page, "vendor"));
  });

  it("keeps a rule, shares it, and can undo its withdrawal", async () => {
    const { page, cc } = await openConversation();
    const shared = async () => (await cc.project.readConfig()).rules.map(({ text }) => text);
    await press(page, "vendor", "Keep");
    await shows(rule(page, "vendor").getByText("Personal"));

    await page.getByRole("link", { name: "Rules" }).click();
    await shows(page.getByRole("region", { name: "For you" }).getByText("vendor"));
    await press(page, "vendor", "Share");
    await shows(page.getByRole("region", { name: "For everyone" }).getByText("vendor"));
    expect(await shared()).toEqual([expect.stringContaining("vendor")]);

    await press(page, "vendor", "Withdraw");
    await shows(page.getByRole("status").getByText("Withdrawn"));
    expect(await shared()).toEqual([]);
    await page.getByRole("button", { name: "Undo" }).click();
    await shows(page.getByRole("status").getByText("Restored"));
    expect(await shared()).toEqual([expect.stringContaining("vendor")]);
  });

  it("drops a conversation that was forgotten", async () => {
    const { page, cc } = await openConversation();
    await cc.session("other", USER).observe({ role: "user", text: "Hello there" });
    await cc.forget({ session: ID, ...USER });
    await shows(page.getByText("No such conversation"));
    expect(await page.content()).not.toContain("vendor");
  });
});
