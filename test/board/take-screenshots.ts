// Makes the pictures in docs/images: `npx tsx test/board/take-screenshots.ts`.
// Given a folder, it puts every view there instead: light and dark, wide and narrow, full and empty.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { openContext } from "@cc/core";
import { serveBoard } from "@cc/server";
import { resolveSettings } from "@cc/settings";
import type { BrowserContextOptions, Page } from "playwright-core";
import { seedDemo } from "./demo-project.js";
import { launchChromium } from "./launch-chromium.js";

const WIDE = { viewport: { width: 1360, height: 880 }, deviceScaleFactor: 1.5 };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const tab = (name: string) => (page: Page) => page.getByRole("link", { name }).first().click();
const VIEWS = {
  plan: tab("Plan"),
  task: tab("Handle payment webhooks"),
  conversations: tab("Conversations"),
  async history(page: Page) {
    await tab("Conversations")(page);
    await page.getByRole("button", { name: "50 rows" }).click();
    await page.getByRole("list", { name: "History" }).waitFor();
  },
  rules: tab("Rules"),
  suggestions: tab("Suggestions"),
  form: (page: Page) => page.getByRole("button", { name: "Add task" }).click(),
};

const gallery = process.argv[2];
const output = gallery ?? fileURLToPath(new URL("../../docs/images", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "cc-screenshots-"));
const root = join(folder, "shop");
mkdirSync(root);
const settings = resolveSettings({ env: { CCX_HOME: folder, CCONTEXT_ROOT: root, CCX_USER: "dev" }, cwd: root });
const [board, browser, cc] = [
  await serveBoard({ settings }),
  await launchChromium(),
  await openContext(settings.options),
];

async function shoot(name: string, view: keyof typeof VIEWS, device: BrowserContextOptions) {
  const page = await browser.newPage(device);
  await page.goto(board.url);
  await VIEWS[view](page);
  await page.mouse.move(0, 0);
  await page.waitForTimeout(400);
  await page.screenshot({
    path: join(output, `${name}.png`),
    fullPage: device.isMobile && view !== "task" && view !== "form",
  });
  await page.close();
}

try {
  if (gallery) for (const view of ["plan", "conversations", "rules"] as const) await shoot(`empty-${view}`, view, WIDE);
  await seedDemo(cc, settings.user);
  await shoot("board", "plan", { ...WIDE, viewport: { width: 1360, height: 800 } });
  await shoot("board-conversation", "history", { ...WIDE, colorScheme: "dark" });
  for (const view of gallery ? (["plan", "task", "form", "history", "rules", "suggestions"] as const) : []) {
    await shoot(`light-${view}`, view, WIDE);
    await shoot(`dark-${view}`, view, { ...WIDE, colorScheme: "dark" });
    await shoot(`phone-${view}`, view, PHONE);
  }
} finally {
  await Promise.all([browser.close(), board.close(), cc.close()]);
  rmSync(folder, { recursive: true, force: true });
}
