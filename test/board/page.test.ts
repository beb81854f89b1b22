import type { Context } from "@cc/core";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { describe, expect, it, onTestFinished } from "vitest";
import { spawnServer } from "../server/spawn-server.js";
import { createSandbox } from "../server/start-test-server.js";
import { seedDemo } from "./demo-project.js";
import { noChromium } from "./launch-chromium.js";
import { hides, shows, USER, useBoard } from "./open-board.js";

const MARKUP = `<img id="planted" src="x"><script>document.title = "ran"</script>${"W".repeat(150)}`;

async function seedMarkup(cc: Context) {
  await cc.project.commit([
    {
      op: "context.set",
      vision: MARKUP,
      sketch: `${MARKUP}\n\n[a](javascript:void(0)) ![b](https://example.com/b.png)`,
    },
    { op: "milestone.add", name: MARKUP },
    { op: "task.add", name: MARKUP, goal: MARKUP, assignee: MARKUP, milestone_id: "M1", steps: [{ name: MARKUP }] },
    { op: "note.add", content: MARKUP },
    { op: "reference.add", url: "javascript:void(0)", note: MARKUP },
    { op: "presence.set", agent_id: "agent", status: MARKUP },
    { op: "rule.add", text: MARKUP, deny_paths: [MARKUP] },
  ]);
  const session = cc.session(MARKUP.slice(0, 100), USER);
  await session.observe({ role: "user", text: `Never use emojis.\n\n${MARKUP}` });
  await session.remember({ action: "goal", text: MARKUP });
  await session.remember({ action: "add", text: `Avoid ${MARKUP}` });
}

/** Opens each view in turn, and calls `check` on it. */
async function tour(page: Page, check: () => Promise<void>) {
  await shows(page.locator(".card"));
  await check();
  await page.locator(".card").first().click();
  await shows(page.getByRole("dialog"));
  await check();
  await page.getByRole("button", { name: "Edit", exact: true }).click();
  await shows(page.getByLabel("Steps", { exact: true }).and(page.locator("textarea")));
  await check();
  await page.getByRole("button", { name: "Cancel", exact: true }).click();
  await page.getByRole("button", { name: "Close" }).click();
  await page.getByRole("link", { name: "Conversations" }).click();
  await page.locator(".rule-text").last().click();
  await shows(page.locator(".rule :is(.history, .hint)"));
  await check();
  await page.getByRole("link", { name: "Rules" }).click();
  await shows(page.getByRole("region", { name: "For you" }));
  await page.getByRole("checkbox").first().check();
  await check();
  await page.getByRole("button", { name: "Add rule" }).click();
  await check();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Suggestions" }).click();
  await shows(page.locator(".suggestion"));
  await check();
}

describe.skipIf(noChromium)("the board's page", () => {
  const { openBoard, newPage } = useBoard();

  it("shows stored text as text, and however long it is, inside a phone's width", async () => {
    const { page } = await openBoard(seedMarkup, { viewport: { width: 360, height: 740 }, hasTouch: true });
    await tour(page, async () => {
      expect(await page.locator("main").innerText()).toContain(MARKUP);
      expect(await page.locator("#planted, body script, [href^=javascript]").count()).toBe(0);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
    });
  });

  it.each(["light", "dark"] as const)("has no accessibility fault that axe finds in %s mode", async (colorScheme) => {
    const { page } = await openBoard(seedDemo, { colorScheme });
    const background = await page.evaluate<string>("getComputedStyle(document.body).backgroundColor");
    expect(Number(/\d+/.exec(background)?.[0]) > 128).toBe(colorScheme === "light");

    await page.evaluate(axe.source);
    await tour(page, async () => {
      const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
    });
  });

  it("says how to fill each empty view", async () => {
    const { page } = await openBoard();
    for (const [name, command] of Object.entries({
      Plan: "Add task",
      Conversations: "ccx init",
      Rules: "Add rule",
      Suggestions: "ccx learn",
    })) {
      await page.getByRole("link", { name }).click();
      await shows(page.getByText(command));
    }
  });

  it("takes the token out of the address, and asks for one where it has none", async () => {
    const { page, board } = await openBoard(seedDemo);
    const [address = "", token = ""] = board.url.split("#token=");
    await shows(page.getByText("Payments"));
    expect(page.url()).toBe(address);

    const stranger = await newPage(address);
    const enter = async (text: string) => {
      await stranger.getByLabel("Token").fill(text);
      await stranger.keyboard.press("Enter");
    };
    await enter("wrong");
    await shows(stranger.getByRole("alert"));
    await hides(stranger.getByText("Payments"));
    await enter(token);
    await shows(stranger.getByText("Payments"));
    await stranger.getByRole("button", { name: "Sign out" }).click();
    await shows(stranger.getByLabel("Token"));
  });

  it("keeps what it has while the server is away, and says that a change failed", async () => {
    const { page } = await openBoard(seedDemo);
    await shows(page.getByText("Live"));
    await page.context().setOffline(true);
    await shows(page.getByRole("alert"));
    await page.getByRole("link", { name: "Invoice" }).press("Shift+ArrowRight");
    await shows(page.getByRole("status").getByText("The server does not answer."));
    await page.context().setOffline(false);
    await hides(page.getByRole("alert"));
  });

  it("comes whole from the built command, under a strict policy", async () => {
    const { folder, root } = createSandbox();
    const board = await spawnServer(
      ["board", "--no-open"],
      { CCX_HOME: folder, CCONTEXT_ROOT: root },
      /http\S+#token=[\w-]+/,
    );
    onTestFinished(async () => expect(await board.stop("SIGINT")).toBe(0));
    await shows((await newPage(board.url)).getByText("No tasks yet"));
    const policy = (await fetch(board.url)).headers.get("content-security-policy");
    expect(policy).toContain("default-src 'none'");
    expect(policy).not.toContain("unsafe");
  });
});
