import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Context } from "@cc/core";
import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { seedDemo } from "./demo-project.js";
import { noChromium } from "./launch-chromium.js";
import { focuses, hides, shows, USER, useBoard } from "./open-board.js";

const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const card = (page: Page, column: string, name: string) => region(page, column).getByRole("link", { name });
const taskOf = async (cc: Context, id: string) => (await cc.project.read()).tasks.find((task) => task.id === id);

describe.skipIf(noChromium)("the board's plan", () => {
  const { openBoard } = useBoard();

  it("shows progress, who holds what, what waits, and the notes", async () => {
    const { page } = await openBoard(seedDemo);
    await shows(region(page, "Milestones").getByRole("button", { name: "Payments" }).getByText("1 of 5 tasks"));
    await shows(card(page, "Active", "webhooks").getByText("Held by backend"));
    await shows(card(page, "Active", "webhooks").getByText("2/4"));
    await shows(card(page, "Planned", "Refunds").getByText("Waits for T004"));
    await shows(card(page, "Planned", "Save cards").getByText("Ready"));
    await shows(region(page, "Agents").getByText("Writing the retry queue"));
    await shows(region(page, "Notes").getByText("whole cents"));
  });

  it("filters by milestone and by words", async () => {
    const { page } = await openBoard(seedDemo);
    const receipts = page.getByRole("button", { name: "Receipts" });
    await receipts.click();
    await hides(card(page, "Planned", "Refunds"));
    await shows(card(page, "Planned", "Invoice"));
    await receipts.click();

    await page.keyboard.press("/");
    await page.keyboard.type("BACKEND");
    await shows(region(page, "Planned").getByText("No task matches."));
    expect(await page.locator(".card").allInnerTexts()).toEqual([expect.stringContaining("webhooks")]);
  });

  it("moves a task that is dragged, and back on Undo", async () => {
    const { page, cc } = await openBoard(seedDemo);
    await card(page, "Planned", "Save cards").dragTo(region(page, "Done"));
    await shows(card(page, "Done", "Save cards"));
    expect(await taskOf(cc, "T006")).toMatchObject({ status: "done" });

    await page.getByRole("button", { name: "Undo" }).click();
    await shows(card(page, "Planned", "Save cards"));
  });

  it("works by keyboard alone", async () => {
    const { page, cc } = await openBoard(seedDemo);
    await shows(card(page, "Planned", "Save cards"));
    for (let stops = 0; stops < 12 && !(await page.locator(".card:focus").count()); stops++) {
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("ArrowDown");
    await focuses(card(page, "Planned", "Invoice"));
    await page.keyboard.press("Shift+ArrowRight");
    await focuses(card(page, "Active", "Invoice"));

    await page.keyboard.press("Enter");
    const dialog = page.getByRole("dialog", { name: "Invoice as PDF" });
    await dialog.getByRole("checkbox", { name: "Lay out the page" }).press("Space");
    await shows(dialog.getByRole("checkbox", { checked: true }));
    expect(await taskOf(cc, "T009")).toMatchObject({ status: "active", current_step: "S2" });

    await page.keyboard.press("Escape");
    await focuses(card(page, "Active", "Invoice"));
    await page.keyboard.press("3");
    await shows(page.getByRole("heading", { name: "Rules that hold" }));
  });

  it("follows a dependency, and frees what waited once it is done", async () => {
    const { page } = await openBoard(seedDemo);
    await card(page, "Planned", "Refunds").click();
    await region(page, "Depends on").getByRole("link", { name: "webhooks" }).click();
    await page.getByRole("dialog", { name: "webhooks" }).getByRole("button", { name: "Done" }).click();
    await page.getByRole("button", { name: "Close" }).click();
    await shows(card(page, "Planned", "Refunds").getByText("Ready"));
    await hides(page.getByText("Held by backend"));
  });

  it("shows others' changes and broken files as they happen, and writes nothing itself", async () => {
    const { page, cc, root } = await openBoard(seedDemo);
    const { notes } = await cc.project.read();
    await shows(card(page, "Planned", "Invoice"));
    await cc.call("create_task", { name: "Gift cards", goal: "They sell", steps: [] }, USER);
    await shows(card(page, "Planned", "Gift cards"));
    await shows(region(page, "Diagnostics").getByText(/milestone/));

    writeFileSync(join(root, "context/tasks/T009.yaml"), "id: T009\nname: [unclosed\n");
    await shows(region(page, "Problems in files").getByText(/context\/tasks\/T009.yaml:\d/));
    await shows(card(page, "Planned", "Gift cards"));
    expect((await cc.project.read()).notes).toEqual(notes);
  });

  it("shows a long column a part at a time", async () => {
    const ops = Array.from({ length: 70 }, (_, index) => ({ op: "task.add" as const, name: `Part ${index}` }));
    const { page } = await openBoard((cc) => cc.project.commit(ops));
    await page.getByRole("button", { name: "Show more (40 left)" }).click();
    await shows(card(page, "Planned", "Part 59"));
  });
});
