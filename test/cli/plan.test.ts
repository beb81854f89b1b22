import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { workbench } from "./workbench.js";

async function withPlan() {
  const bench = workbench();
  const { ccx } = bench;
  await ccx("vision", "A shop that a baker can run from a phone");
  await ccx("milestone", "add", "Payments", "--status", "active");
  await ccx("task", "add", "Cart", "--milestone", "M1");
  await ccx("task", "add", "Webhooks", "--milestone", "M1", "--step", "Verify", "--step", "Retry");
  await ccx("task", "add", "Refunds", "--milestone", "M1", "--depends-on", "T001,T002");
  return bench;
}

describe("task", () => {
  it("is ready once what it depends on is done", async () => {
    const { ccx, json } = await withPlan();
    await ccx("task", "done", "t1");
    expect(await json("task", "list", "--ready")).toMatchObject([{ id: "T002" }]);
    await ccx("task", "done", "T002");
    expect(await json("task", "list", "--ready")).toMatchObject([{ id: "T003" }]);
  });

  it("changes only what is named", async () => {
    const { ccx, json } = await withPlan();
    await ccx("task", "step", "T002", "S1");
    await ccx("task", "update", "T002", "--assignee", "api", "--goal", "Orders get paid");
    expect(await ccx("task", "show", "T002")).toMatchInlineSnapshot(`
      "T002  Webhooks
        State      ready
        Goal       Orders get paid
        Milestone  M1
        Assignee   api
        S1  done     Verify
        S2  pending  Retry
      "
    `);
    expect(await json("task", "update", "T003", "--clear", "depends-on")).toMatchObject({ depends_on: [] });
    expect(await json("task", "list", "--assignee", "api")).toMatchObject([{ id: "T002" }]);
    expect(await ccx("task", "remove", "T003")).toBe("Removed T003.\n");
  });

  it("goes to one agent at a time", async () => {
    const { attempt, ccx } = await withPlan();
    expect(await ccx("task", "claim", "--agent", "api")).toMatch(/^T001.*Held by +api for \d+m more/s);
    const refused = await attempt(["task", "claim", "T001", "--agent", "web"]);
    expect(refused).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("api") });
    await ccx("task", "release", "T001", "--agent", "api");
    expect(await ccx("task", "claim", "T001", "--agent", "web")).toContain("web");
  });

  it("refuses a cycle", async () => {
    const outcome = await (await withPlan()).attempt(["task", "update", "T001", "--depends-on", "T003", "--json"]);
    expect(JSON.parse(outcome.stderr)).toMatchObject({ error_code: "DEPENDENCY_CYCLE" });
  });

  it("is listed beside a broken file, which is named with its line", async () => {
    const { attempt, write } = await withPlan();
    write("context/tasks/T004.yaml", "id: T004\nname: [unclosed\n");
    const { code, stdout, stderr } = await attempt(["task", "list"]);
    expect(code).toBe(0);
    expect(stdout).toContain("Refunds");
    expect(stderr).toMatch(/context\/tasks\/T004\.yaml:\d/);
  });
});

describe("the rest of the plan", () => {
  it("completes a milestone with its outcome", async () => {
    const { ccx } = await withPlan();
    await ccx("task", "done", "T001");
    await ccx("milestone", "done", "M1", "Cards work");
    expect(await ccx("milestone", "list")).toMatch(/^M1 +done .* 1\/3 +Payments\n +Outcome: Cards work\n$/);
  });

  it("ages notes and references on tidy, and on no read", async () => {
    const { ccx, json } = workbench();
    await ccx("note", "add", "Polling hits the rate limit");
    await ccx("ref", "add", "docs/refunds.md", "How refunds are booked", "--ttl", "10");
    await ccx("note", "update", "N001", "--ttl", "0");
    for (const read of ["status", "brief", "note", "ref"]) await ccx(read);
    expect(await ccx("tidy")).toContain("Archived N001");
    expect(await json("note", "list")).toEqual([]);
    expect(await json("ref", "list")).toMatchObject([{ url: "docs/refunds.md", ttl: 9 }]);
    expect(await ccx("ref", "remove", "R001")).toBe("Removed R001.\n");
  });

  it("takes the sketch from a Windows file, and prints it back", async () => {
    const { ccx, root, write } = workbench();
    write("sketch.md", "\ufeff# Parts\r\n\r\n- web\r\n");
    await ccx("sketch", "set", "--file", "sketch.md");
    expect(await ccx("sketch")).toBe("# Parts\n\n- web\n");
    expect(readFileSync(join(root, "context/context.yaml"), "utf8")).not.toMatch(/\r|\\r/);
  });
});

describe("status", () => {
  it("says how to begin in an empty project, and makes no plan", async () => {
    const { ccx, root } = workbench();
    expect(await ccx("status")).toContain("ccx init");
    expect(existsSync(join(root, "context"))).toBe(false);
  });

  it("shows progress, who is on what, and diagnostics", async () => {
    const { ccx, root } = await withPlan();
    await ccx("task", "done", "T001");
    await ccx("task", "claim", "T002", "--agent", "api");
    await ccx("task", "start", "T002");
    await ccx("task", "step", "T002", "S1");
    await ccx("call", "update_my_status", '{"agent_id": "api", "status": "Writing the retry loop"}');
    expect((await ccx("status")).replace(root, "ROOT").replace(/\w+ ago/, "0s ago")).toMatchInlineSnapshot(`
      "ROOT
      A shop that a baker can run from a phone

      Milestones  0 of 1 done
        M1  active  ████░░░░░░░░ 1/3  Payments

      Tasks  1 active, 1 blocked, 1 done
        T002  active   M1  1/2  api  Webhooks (now: Retry)
        T003  blocked  M1            Refunds (after T002)

      Agents
        api  0s ago  Writing the retry loop

      Diagnostics
        info  There are no notes.
        info  There is no sketch.
      "
    `);
  });

  it("fits one screen however large the plan", async () => {
    const { attempt, ccx } = await withPlan();
    const ops = Array.from({ length: 60 }, (_, n) => [
      { op: "task.add", name: `Task ${n} ${"with a long name ".repeat(10)}` },
      { op: "milestone.add", name: `Milestone ${n}` },
    ]).flat();
    await ccx("call", "commit_updates", JSON.stringify({ ops }));
    const lines = (await attempt(["status"], { columns: 80, env: { NO_COLOR: "1" } })).stdout.trimEnd().split("\n");
    expect(lines.length).toBeLessThanOrEqual(24);
    expect(lines.filter((line) => line.length > 80)).toEqual([]);
    expect(lines).toContainEqual(expect.stringMatching(/and \d+ more: ccx task list/));
  });
});
