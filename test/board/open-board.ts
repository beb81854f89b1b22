import { type Context, openContext } from "@cc/core";
import { serveBoard } from "@cc/server";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { beforeAll, expect, onTestFinished } from "vitest";
import { createSandbox } from "../server/start-test-server.js";
import { launchChromium } from "./launch-chromium.js";

export const USER = { user: "dev" };

/** Waits until the part of the page is there, and fails the test if it never is. */
export const shows = (part: Locator) => expect(part.first().waitFor()).resolves.toBeUndefined();
export const hides = (part: Locator) => expect(part.first().waitFor({ state: "hidden" })).resolves.toBeUndefined();
export const focuses = (part: Locator) => shows(part.and(part.page().locator(":focus")));

export const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const button = (within: Page | Locator, name: string) => within.getByRole("button", { name, exact: true });
export const says = (page: Page, text: string | RegExp) => shows(page.getByRole("status").getByText(text));

/** Fills in the topmost dialog, by the fields' labels. */
export async function fill(page: Page, fields: Record<string, string>): Promise<Locator> {
  const dialog = page.locator("dialog.box").last();
  for (const [label, value] of Object.entries(fields)) {
    const field = dialog.getByLabel(label, { exact: true });
    if (await field.evaluate((it) => it.tagName === "SELECT")) await field.selectOption(value);
    else await field.fill(value);
  }
  return dialog;
}

export async function save(page: Page, fields: Record<string, string>): Promise<void> {
  await button(await fill(page, fields), "Save").click();
  await hides(page.locator("dialog.box"));
}

/** Starts a browser for the suite. Returns a function that opens a board for one test. */
export function useBoard() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
    return () => browser.close();
  });

  async function newPage(url: string, device: BrowserContextOptions = {}): Promise<Page> {
    const page = await browser.newPage(device);
    page.setDefaultTimeout(20_000);
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) => /Content Security Policy|Trusted/i.test(message.text()) && faults.push(message.text()),
    );
    page.on("request", (sent) => new URL(sent.url()).origin !== new URL(url).origin && faults.push(sent.url()));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    return page;
  }

  /** `cc` is a second connection to the board's data, as an agent's would be. */
  async function openBoard(seed?: (cc: Context, user: string) => Promise<unknown>, device?: BrowserContextOptions) {
    const sandbox = createSandbox();
    const settings = sandbox.settings();
    const cc = await openContext(settings.options);
    onTestFinished(() => cc.close());
    await seed?.(cc, USER.user);
    const board = await serveBoard({ settings });
    onTestFinished(() => board.close());
    return { page: await newPage(board.url, device), cc, board, settings, root: sandbox.root };
  }

  return { openBoard, newPage };
}
