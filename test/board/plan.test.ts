import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Context } from "@cc/core";
import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { seedDemo } from "./demo-project.js";
import { noChromium } from "./launch-chromium.js";
import { button, fill, focuses, hides, region, save, says, shows, USER, useBoard } from "./open-board.js";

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
    const { page, cc } = await openBoard(seedDemo, { viewport: { width: 1280, height: 1000 } });
    await card(page, "Planned", "Save cards").dragTo(region(page, "Done"));
    await shows(card(page, "Done", "Save cards"));
    expect(await taskOf(cc, "T006")).toMatchObject({ status: "done" });

    await page.getByRole("button", { name: "Undo" }).click();
    await shows(card(page, "Planned", "Save cards"));
  });

  it("works by keyboard alone", async () => {
    const { page, cc } = await openBoard(seedDemo);
    await shows(card(page, "Planned", "Save cards"));
    for (let stops = 0; stops < 25 && !(await page.locator(".card:focus").count()); stops++) {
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

  it("shows 1,000 tasks a part at a time, and keeps a moved one in hand", async () => {
    const ops = Array.from({ length: 1000 }, (_, index) => ({ op: "task.add" as const, name: `Part ${index}` }));
    const { page } = await openBoard((cc) => cc.project.commit(ops));
    await button(page, "Show more (970 left)").click();
    await card(page, "Planned", "Part 59").press("Shift+ArrowRight");
    await focuses(card(page, "Active", "Part 59"));
    await page.keyboard.press("Shift+ArrowLeft");
    await focuses(card(page, "Planned", "Part 59"));
  });

  it("starts an empty project, and edits all that context.yaml holds", async () => {
    const { page, cc } = await openBoard();
    const forms: [string, Record<string, string>][] = [
      ["Edit vision", { Vision: "A quiet reader" }],
      ["Edit sketch", { Sketch: "## Parts\n\n- **feeds** and `cache`" }],
      ["Add milestone", { Name: "Feeds" }],
      ["Edit milestone", { Status: "active", Description: "Read them" }],
      ["Add note", { Note: "Dates lie" }],
      ["Edit note", { Note: "Dates in feeds lie" }],
      ["Add reference", { "Address or path": "docs/atom.md", "What it is for": "Atom" }],
      ["Edit reference", { "What it is for": "The Atom format" }],
      ["Add task", { Name: "Parse" }],
      [
        "Add task",
        {
          Name: "Show",
          Steps: "List\nOpen",
          Milestone: "M1",
          Priority: "high",
          "Depends on": "T001",
          Labels: "ui, web",
        },
      ],
    ];
    for (const [name, fields] of forms) {
      await button(page, name).click();
      await save(page, fields);
    }
    await shows(region(page, "Sketch").locator("li strong").getByText("feeds"));
    expect(await cc.project.read()).toMatchObject({
      vision: "A quiet reader",
      milestones: [{ name: "Feeds", status: "active", description: "Read them" }],
      notes: [{ content: "Dates in feeds lie" }],
      references: [{ url: "docs/atom.md", note: "The Atom format" }],
      tasks: [{}, { milestone: "M1", priority: "high", depends_on: ["T001"], labels: ["ui", "web"], steps: [{}, {}] }],
    });
    await button(page, "Edit note").click();
    await button(page, "Remove note").click();
    await button(page, "Remove").click();
    await hides(page.getByRole("dialog"));
    expect((await cc.project.read()).notes).toEqual([]);
  });

  it("edits a task, writes to its log, releases its claim, parks it and cancels it", async () => {
    const { page, cc } = await openBoard(seedDemo);
    await card(page, "Active", "Wallet").click();
    await button(page, "Edit").click();
    await save(page, {
      Goal: "",
      Milestone: "",
      Steps: "Find the wallet\nConfirm the payment sheet\nFall back to the card form",
    });
    await button(page, "Add to log").click();
    await save(page, { "What was tried, decided or left": "The sheet needs HTTPS" });
    await button(page, "Release claim").click();
    await hides(page.getByText("the claim lapses"));
    await button(page, "Park task").click();
    await save(page, { Reason: "No device" });
    expect(await taskOf(cc, "T005")).toMatchObject({
      ...{ goal: "", milestone: null, parked: "No device", log: [{ text: "The sheet needs HTTPS" }] },
      steps: [{ name: "Find the wallet", status: "done" }, {}, {}],
    });
    await button(page, "Cancel task").click();
    await save(page, { Reason: "Nobody asks for it" });
    await page.keyboard.press("Escape");
    await focuses(card(page, "Done", "Wallet").filter({ hasText: "Cancelled" }));
  });

  it("keeps what was typed through polls and a newer change", async () => {
    const { page, cc } = await openBoard(seedDemo);
    await card(page, "Planned", "Invoice").click();
    await button(page, "Edit").click();
    const form = await fill(page, { Name: "Mine" });
    await cc.project.apply({ op: "task.update", task_id: "T009", name: "Theirs", priority: "low" });
    await shows(page.getByRole("heading", { name: "Theirs" }));
    await focuses(form.getByLabel("Name"));
    await page.keyboard.press("Enter");
    await shows(form.getByRole("alert").getByText(/changed elsewhere.*Theirs/));
    await save(page, {});
    expect(await taskOf(cc, "T009")).toMatchObject({ name: "Mine", priority: "low" });
  });

  it("gives a claim back on Undo, and refuses an Undo that would overwrite a newer change", async () => {
    const { page, cc } = await openBoard(seedDemo);
    await card(page, "Active", "Wallet").press("Shift+ArrowRight");
    await button(page, "Undo").click();
    await shows(card(page, "Active", "Wallet").getByText("Held by frontend"));

    await card(page, "Planned", "Invoice").press("Shift+ArrowRight");
    await says(page, "T009 moved");
    await cc.project.apply({ op: "task.update", task_id: "T009", status: "done" });
    await button(page, "Undo").click();
    await says(page, /Not undone.*changed elsewhere/);
    expect(await taskOf(cc, "T009")).toMatchObject({ status: "done" });
  });

  it("finds archived tasks, steps, milestones and full-width text", async () => {
    const { page } = await openBoard(async (cc, user) => {
      await seedDemo(cc, user);
      await cc.project.apply({ op: "task.add", name: "ＡＰＩ２ の整理" });
    });
    for (const [words, name] of Object.entries({ consent: "Save cards", receipts: "Email", api2: "整理" })) {
      await page.getByLabel("Search tasks").fill(words);
      await shows(page.locator(".card", { hasText: name }));
      await hides(page.locator(".card", { hasText: "Wallet" }));
    }
    const old = await openBoard(async ({ project }) => {
      await project.commit(
        Array.from({ length: 12 }, (_, at) => ({ op: "task.add", name: `Chore ${at}x`, status: "done" })),
      );
      await project.tidy();
    });
    const [archived] = await old.cc.project.archivedTasks();
    await old.page.getByLabel("Search tasks").fill(archived?.name ?? "none was archived");
    await shows(old.page.locator(".card").getByText("Archived"));
  });

  it("names only the real fault in a broken context.yaml", async () => {
    const { page, root } = await openBoard(seedDemo);
    writeFileSync(join(root, "context/context.yaml"), "milestones: [unclosed\n");
    await shows(region(page, "Problems in files").getByText(/context.yaml:\d/));
    expect(await region(page, "Problems in files").getByRole("listitem").count()).toBe(1);
    await hides(region(page, "Diagnostics"));
  });

  it("puts the active milestone first", async () => {
    const { page } = await openBoard(seedDemo, { viewport: { width: 360, height: 740 } });
    await shows(page.locator(".milestone").first().getByText("Payments"));
  });
});
