// A process that writes to a plan, for tests that kill it or take its means away: `ROOT JOB`, with JOB as JSON.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { type Op, openProject } from "@cc/project-context";

export interface Job {
  batches: Op[][];
  /** Dies just before its nth change to the disk. */
  dieAt?: number;
  /** Root may write anywhere, so a test of permissions must not run as root. */
  unprivileged?: boolean;
}

const [root = "", jobFile = ""] = process.argv.slice(2);
const job: Job = JSON.parse(fs.readFileSync(jobFile, "utf8"));

if (job.dieAt) {
  let left = job.dieAt;
  for (const name of ["writeFileSync", "renameSync", "rmSync", "unlinkSync"] as const) {
    const original = fs[name] as (...args: unknown[]) => void;
    fs[name] = (...args: unknown[]) => {
      if (--left === 0) process.kill(process.pid, "SIGKILL");
      original(...args);
    };
  }
  syncBuiltinESMExports();
}
if (job.unprivileged && process.getuid?.() === 0) process.setuid?.(65534);

const project = openProject({ root });
for (const batch of job.batches) {
  const [op, ...others] = batch as [Op, ...Op[]];
  const written =
    others.length > 0 ? project.commit(batch).then(({ changes }) => changes) : Promise.all([project.apply(op)]);
  const reply = await written.then(
    (changes) => ({ ids: changes.map(({ id }) => id) }),
    ({ code, message }) => ({ code, message }),
  );
  fs.writeSync(1, `${JSON.stringify(reply)}\n`);
}
