// What must outlast a conversation, a host and a project, in the hosts' own programs.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, it } from "vitest";
import { claude, codex, type RealHost } from "./real-hosts.js";
import { briefIn, createWorkshop, hostsMissing, LONG } from "./workshop.js";

it.skipIf(hostsMissing)(
  "words from an old log reach the next conversation, and once kept, another project",
  LONG,
  () => {
    const { box, ccx, chat, run } = createWorkshop(claude, codex);
    const words = "use uv here, not pip";
    chat(codex)(`the header wraps on phones. ${words}`);
    expect(ccx("init", "--global", "--host", "claude,codex")).toContain("ccx learn");
    expect(ccx("learn")).toContain(words);
    expect(briefIn(chat(codex)("What is next?")[0])).toMatch(new RegExp(`Said in earlier conv.*${words}`));

    const [{ id }] = JSON.parse(ccx("rule", "suggestions", "--json"));
    ccx("rule", "keep", id, "--global");
    const blog = box.folder("../blog");
    box.git("init", blog);
    const { requests } = run(claude, claude.args("Add a feed.", false), [], blog);
    expect(briefIn(requests[0])).toMatch(new RegExp(`Rules in force.*${words}`));
  },
);

it.skipIf(hostsMissing)("a rule comes with its files, and a required command is asked for once", LONG, () => {
  const { box, ccx, chat } = createWorkshop(claude);
  ccx("init", "--host", "claude");
  ccx("rule", "add", "Every query takes a tenant", "--for", "db/**");
  ccx("rule", "add", "Test your work", "--require-command", "npm test");
  const requests = chat(claude)("Add a query.", [claude.write(join(box.root, "db/orders.sql"))]);
  expect(requests.map((request) => request.includes("takes a tenant"))).toEqual([false, true, true]);
  expect(requests.map((request) => request.includes("has not run since"))).toEqual([false, false, true]);
});

it.skipIf(hostsMissing)("two hosts in two worktrees work a plan to its end, though one is killed", LONG, async () => {
  const { box, ccx, run } = createWorkshop(claude, codex);
  ccx("init", "--host", "claude,codex");
  const ids = Array.from({ length: 10 }, (_, at) => `T${String(at + 1).padStart(3, "0")}`);
  const ops = ids.map((task_id, at) => ({
    op: "task.add",
    task_id,
    name: `Part ${at + 1}`,
    depends_on: ids.slice(at - 1, at).slice(0, at),
  }));
  ccx("call", "commit_updates", JSON.stringify({ ops }));
  box.git("add", "-A");
  box.git("commit", "-m", "Plan");
  const second = join(box.root, "../second");
  box.git("worktree", "add", second);

  const claim = (host: RealHost, rest = {}) => host.mcp("claim_task", { agent_id: host.name, ...rest });
  const edit = (host: RealHost, op: object) => host.mcp("commit_updates", { ops: [op] });
  const work = (host: RealHost, tasks: string[]) =>
    tasks.flatMap((task_id) => [claim(host), edit(host, { op: "task.update", task_id, status: "done" })]);
  const handOver = edit(claude, { op: "task.log", task_id: "T005", text: "The index is in; the backfill is left" });
  const steps = [...work(claude, ids.slice(0, 4)), claim(claude, { lease_seconds: 2 }), handOver, { kill: true }];
  run(claude, claude.args("Work the plan.", false), steps, second);
  await setTimeout(2500);

  const { requests } = run(codex, codex.args("Work the plan.", false), [...work(codex, ids.slice(4)), claim(codex)]);
  expect(requests[1]).toMatch(/T005.*the backfill is left/s);
  for (const [at, id] of ids.slice(4).entries()) expect(requests[2 * at + 1]?.split("claimed").at(-1)).toContain(id);
  for (const cwd of [box.root, second]) {
    const listed = execFileSync("ccx", ["task", "list", "--status", "done", "--json"], {
      cwd,
      env: box.env,
      encoding: "utf8",
    });
    for (const id of ids) expect(listed).toContain(id);
  }
});
