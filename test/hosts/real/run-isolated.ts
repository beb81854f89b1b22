// Runs inside a network namespace that has only loopback: starts the stand-in model, runs one host against it,
// and prints what the model was sent. `MODEL_URL` in the job stands for the model's address.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { json, text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { type Step, startModel } from "./stand-in-model.js";

export interface Job {
  command: string[];
  cwd: string;
  env: Record<string, string>;
  steps: Step[];
  /** The answer to a review. The model stays up until one has come and `lock` is gone. */
  review?: { answer: string; lock: string };
}

export interface JobResult {
  code: number | null;
  output: string;
  /** What the agent and its subagents sent. */
  requests: string[];
  /** Requests for a summary, or with no tools. */
  asides: string[];
  reviews: string[];
}

const job = (await json(process.stdin)) as Job;
const model = await startModel(job.steps, () => process.kill(-Number(host.pid), "SIGKILL"), job.review?.answer);
const { command, cwd, env }: Job = JSON.parse(JSON.stringify(job).replaceAll("MODEL_URL", model.url));
const host = spawn(command[0] ?? "", command.slice(1), {
  cwd,
  env,
  stdio: ["ignore", "pipe", "pipe"],
  timeout: 240_000,
  detached: job.steps.some(({ kill }) => kill),
});
const [stdout, stderr] = await Promise.all([text(host.stdout), text(host.stderr), once(host, "close")]);
for (let left = 600; job.review && left > 0 && (model.reviews.length === 0 || existsSync(job.review.lock)); left--) {
  await setTimeout(100);
}
const result: JobResult = {
  code: host.exitCode,
  output: stdout + stderr,
  requests: model.requests,
  asides: model.asides,
  reviews: model.reviews,
};
process.stdout.write(JSON.stringify(result), () => process.exit(0));
