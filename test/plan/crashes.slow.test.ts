import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Op, Plan } from "@cc/project-context";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { bundle } from "./bundle.js";
import { tempFolder, workspace } from "./workspace.js";
import type { Job } from "./writer-process.js";

const script = await bundle("writer-process.ts");

interface Ack {
  ids?: string[];
  code?: string;
  message?: string;
}

async function runWriter(root: string, job: Job, { killAfter = 0, shell = 'exec "$@"' } = {}) {
  const jobFile = join(tempFolder(), "job.json");
  writeFileSync(jobFile, JSON.stringify(job));
  const command = ["-c", shell, "sh", process.execPath, script, root, jobFile];
  const child = spawn("sh", command, { stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(child, "close");
  const acks: Ack[] = [];
  for await (const line of createInterface(child.stdout)) {
    // The delay lets the signal land inside a later write.
    if (acks.push(JSON.parse(line)) === killAfter) setTimeout(() => child.kill("SIGKILL"), killAfter % 7);
  }
  return { acks, killed: (await closed)[1] === "SIGKILL" };
}

/** A batch over two files, so that half of it would show. */
const pair = (label: string): Op[] => [
  { op: "task.add", name: label },
  { op: "note.add", content: label },
];

function expectWholePairs({ tasks, notes, problems }: Plan): void {
  const paired = tasks.map(({ name }) => name).filter((name) => name.startsWith("pair"));
  expect(notes.map(({ content }) => content).sort()).toEqual(paired.sort());
  expect(problems).toEqual([]);
}

describe("writers that die", () => {
  it("loses no acknowledged write when 8 processes make 200 each and some are killed", {
    timeout: 900_000,
  }, async () => {
    const { root, project, path, snapshot } = workspace();
    const jobs = Array.from({ length: 8 }, (_, writer) =>
      Array.from({ length: 200 }, (_, n): Op[] =>
        n % 10 === 0 ? pair(`pair ${writer} ${n}`) : [{ op: "task.add", name: `single ${writer} ${n}` }],
      ),
    );
    let writing = true;
    const all = Promise.all(jobs.map((batches, n) => runWriter(root, { batches }, { killAfter: [10, 40, 90][n] })));
    const stop = () => {
      writing = false;
    };
    all.then(stop, stop);
    while (writing) {
      expectWholePairs(await project.read());
      await new Promise((resolve) => setTimeout(resolve, 300));
    }

    const runs = await all;
    expect(runs.filter(({ killed }) => killed).length).toBeGreaterThan(0);
    for (const { acks, killed } of runs) if (!killed) expect(acks).toHaveLength(200);
    const { plan } = await project.commit(pair("pair last"));
    expectWholePairs(plan);
    const names = new Map(plan.tasks.map(({ id, name }) => [id, name]));
    for (const [writer, { acks }] of runs.entries()) {
      for (const [n, ack] of acks.entries())
        expect(jobs[writer]?.[n]?.[0]).toMatchObject({ name: names.get(ack.ids?.[0] ?? "") });
    }
    const ids = runs.flatMap(({ acks }) => acks.flatMap((ack) => ack.ids));
    expect(new Set(ids).size).toBe(ids.length);
    for (const text of Object.values(snapshot())) expect(parse(text)).toBeTypeOf("object");
    expect(readdirSync(path(".cc/lock"))).toEqual([]);
  });

  it("shows a batch whole or not at all, wherever its writer died", { timeout: 300_000 }, async () => {
    const outcomes = new Set<number>();
    for (let dieAt = 1, killed = true; killed; dieAt++) {
      const { root, project } = workspace();
      await project.commit([{ op: "task.add", name: "doomed" }]);
      ({ killed } = await runWriter(root, {
        batches: [[...pair("pair"), { op: "task.remove", task_id: "T001" }]],
        dieAt,
      }));
      const seen = await project.read();
      expectWholePairs(seen);
      expect(seen.tasks.map(({ name }) => name)).toEqual(seen.notes.length > 0 ? ["pair"] : ["doomed"]);
      const { plan } = await project.commit([{ op: "presence.set", agent_id: "next", status: "here" }]);
      expect(plan.version).toBe(seen.version);
      if (killed) outcomes.add(seen.notes.length);
    }
    expect([...outcomes]).toEqual([0, 1]);
  });

  it("keeps a change that someone made after the crash", async () => {
    for (let dieAt = 1; ; dieAt++) {
      const { root, project, path, write } = workspace();
      await project.commit([{ op: "context.set", vision: "old" }]);
      expect((await runWriter(root, { batches: [pair("pair")], dieAt })).killed).toBe(true);
      if (!existsSync(path(".cc/journal.json"))) continue;
      write("context.yaml", "vision: pulled\n");
      expect((await project.commit([{ op: "task.add", name: "next" }])).plan.vision).toBe("pulled");
      return;
    }
  });

  it("takes the lock from a holder on another machine once it is old", async () => {
    const { project, path, write } = workspace();
    await project.commit(pair("pair 1"));
    write(".cc/lock/elsewhere.1.a.lock", "");
    const waiting = project.commit(pair("pair 2"));
    await new Promise((resolve) => setTimeout(resolve, 200));
    expect((await project.read()).notes).toHaveLength(1);
    utimesSync(path(".cc/lock/elsewhere.1.a.lock"), 0, 0);
    expect((await waiting).plan.notes).toHaveLength(2);
  });

  it("ignores a journal that names a file outside the plan", async () => {
    const journal = JSON.stringify([{ name: "../outside.yaml", staged: ".cc/staged/a", before: "" }]);
    const { root, project } = workspace({ ".cc/journal.json": journal, ".cc/staged/a": "a: 1" });
    await project.commit(pair("pair"));
    expect(readdirSync(root)).toEqual(["context"]);
  });
});

describe("a disk that refuses", () => {
  it("says that there is no room, and changes nothing", async () => {
    const { root, project, snapshot, path } = workspace();
    await project.commit(pair("pair"));
    const before = snapshot();
    const batch: Op[] = [...pair("pair 2"), { op: "context.set", sketch: "x".repeat(100_000) }];
    const { acks } = await runWriter(root, { batches: [batch] }, { shell: 'ulimit -f 16; exec "$@"' });
    expect(acks).toEqual([{ code: "DISK_FULL", message: expect.stringContaining("Free some disk space") }]);
    expect(snapshot()).toEqual(before);
    expect(readdirSync(path(".cc/staged"))).toEqual([]);
  });

  it.each(["tasks", "context.yaml", ".cc/lock"])("says that %s is read-only, and changes nothing", async (name) => {
    const { root, project, snapshot, path } = workspace();
    await project.commit(pair("pair"));
    for (const entry of ["", ...readdirSync(root, { recursive: true, encoding: "utf8" })])
      chmodSync(join(root, entry), 0o777);
    chmodSync(path(name), 0o555);
    const before = snapshot();
    const { acks } = await runWriter(root, { batches: [pair("pair 2")], unprivileged: true });
    chmodSync(path(name), 0o777);
    expect(acks).toEqual([{ code: "READ_ONLY", message: expect.stringContaining("Make it writable") }]);
    expect(snapshot()).toEqual(before);
  });
});
