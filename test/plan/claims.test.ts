import { join } from "node:path";
import type { ClaimReply } from "@cc/core/operations";
import type { Op } from "@cc/project-context";
import { describe, expect, it } from "vitest";
import { openTools, tempFolder, workspace } from "./workspace.js";

async function planned(...ops: Op[]) {
  const space = workspace();
  let time = Date.parse("2026-01-05T08:00:00Z");
  const { cc, call } = await openTools({ root: space.root, now: () => new Date(time) });
  await cc.project.commit(ops);
  const claim = (agent_id: string, more: object = {}) => call<ClaimReply>("claim_task", { agent_id, ...more });
  const passSeconds = (seconds: number) => {
    time += seconds * 1000;
  };
  return { ...space, cc, call, claim, passSeconds };
}

const task = (name: string, more: object = {}): Op => ({ op: "task.add", name, ...more });

describe("claim_task", () => {
  it("gives a task to exactly one of the agents that claim it at once", async () => {
    const { root, project } = workspace();
    await project.commit([task("a"), task("b"), task("c")]);
    const database = join(tempFolder(), "cc.db");
    const agents: Awaited<ReturnType<typeof openTools>>[] = [];
    for (let count = 0; count < 5; count++) agents.push(await openTools({ root, database }));
    const race = async (input: object) => {
      const replies = agents.map(({ call }, n) => call<ClaimReply>("claim_task", { agent_id: `agent${n}`, ...input }));
      return (await Promise.all(replies)).flatMap(({ claimed, task }) => (claimed ? task?.id : [])).sort();
    };
    expect(await race({ task_id: "T002" })).toEqual(["T002"]);
    expect(await race({})).toEqual(["T001", "T003"]);
  });

  it("passes over what is blocked, under way or assigned to another, and says why", async () => {
    const { claim } = await planned(
      task("a", { status: "active" }),
      task("b", { depends_on: ["T001"] }),
      task("c", { assignee: "PeerB" }),
    );
    expect(await claim("peer-a")).toMatchObject({
      claimed: false,
      task: null,
      reason: expect.stringContaining("No task is ready"),
    });
    expect(await claim("peer-a", { task_id: "t2" })).toMatchObject({ claimed: false, reason: "T002 waits for T001." });
    expect(await claim("peer_b")).toMatchObject({ claimed: true, holder: "peer-b", task: { id: "T003" } });
  });

  it("offers a task again when its holder falls silent, even one that was started", async () => {
    const { claim, call, passSeconds } = await planned(task("a"));
    expect(await claim("a", { lease_seconds: 60 })).toMatchObject({ expires_at: "2026-01-05T08:01:00.000Z" });
    await call("update_task", { task_id: "T001", status: "active" });
    passSeconds(50);
    await claim("a", { task_id: "T001", lease_seconds: 60 });
    passSeconds(50);
    expect(await claim("b", { task_id: "T001" })).toMatchObject({ claimed: false, holder: "a" });
    passSeconds(11);
    expect(await claim("b")).toMatchObject({ claimed: true, holder: "b" });
    expect(await call("get_plan")).toMatchObject({ claims: [{ task_id: "T001", holder: "b" }] });
  });

  it("is released only by its holder", async () => {
    const { claim } = await planned(task("a"));
    await claim("a");
    expect(await claim("b", { task_id: "T001", release: true })).toMatchObject({ released: false, holder: "a" });
    expect(await claim("a", { release: true })).toMatchObject({ released: true, holder: null });
    expect(await claim("b")).toMatchObject({ claimed: true });
  });

  it("does not offer again what was finished by hand on another branch", async () => {
    const { claim, read, write, passSeconds } = await planned(task("a"));
    const before = read("tasks/T001.yaml");
    await claim("a");
    write("tasks/T001.yaml", before.replace("planned", "done"));
    await claim("a");
    write("tasks/T001.yaml", before);
    passSeconds(9999);
    expect(await claim("b", { task_id: "T001" })).toMatchObject({
      claimed: false,
      reason: expect.stringContaining("a finished T001"),
    });
  });
});

describe("the brief", () => {
  it("holds the plan: what is under way, ready and done, and the note that fits the query", async () => {
    const { cc, claim, snapshot } = await planned(
      { op: "context.set", vision: "A shop for beginners" },
      { op: "milestone.add", name: "Payments", status: "active" },
      task("Cart", { status: "done" }),
      task("Webhooks", { steps: [{ name: "Route", status: "done" }, { name: "Verify" }] }),
      task("Refunds"),
      { op: "note.add", content: "The provider signs webhooks with HMAC" },
    );
    await claim("api");
    const before = snapshot();
    const { text } = await cc.session("s").brief({ query: "webhook signature" });
    for (const fact of [
      "M1 Payments",
      "T002 Webhooks, step 2 of 2 (Verify), held by api",
      "Ready: T003 Refunds",
      "A shop for beginners",
      "Done: T001 Cart",
      "HMAC",
    ]) {
      expect(text).toContain(fact);
    }
    expect(snapshot()).toEqual(before);
  });
});
