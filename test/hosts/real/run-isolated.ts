// Runs inside a network namespace that has only loopback: starts the stand-in model, runs one host against it,
// and prints what the model was sent. `MODEL_URL` in the job stands for the model's address.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { json, text } from "node:stream/consumers";
import { type Step, startModel } from "./stand-in-model.js";

export interface Job {
  command: string[];
  cwd: string;
  env: Record<string, string>;
  steps: Step[];
}

export interface JobResult {
  code: number | null;
  output: string;
  /** What the agent and its subagents sent. */
  requests: string[];
  /** Requests for a summary, or with no tools. */
  asides: string[];
}

const job = (await json(process.stdin)) as Job;
const model = await startModel(job.steps);
const { command, cwd, env }: Job = JSON.parse(JSON.stringify(job).replaceAll("MODEL_URL", model.url));
const host = spawn(command[0] ?? "", command.slice(1), {
  cwd,
  env,
  stdio: ["ignore", "pipe", "pipe"],
  timeout: 240_000,
});
const [stdout, stderr] = await Promise.all([text(host.stdout), text(host.stderr), once(host, "close")]);
const result: JobResult = {
  code: host.exitCode,
  output: stdout + stderr,
  requests: model.requests,
  asides: model.asides,
};
process.stdout.write(JSON.stringify(result), () => process.exit(0));
