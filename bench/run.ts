// Runs the benchmarks: `npm run bench -- [SUITE...] [--json]`. Each compares two things measured in the same run.
import { execSync, spawnSync } from "node:child_process";
import { availableParallelism, cpus, loadavg } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { caching } from "./suites/caching.js";
import { coldStart } from "./suites/cold-start.js";
import { hooks } from "./suites/hooks.js";
import { manyTasks } from "./suites/many-tasks.js";
import { manyTurns } from "./suites/many-turns.js";
import { messages } from "./suites/messages.js";
import { roundTrips } from "./suites/round-trips.js";
import { tasks } from "./suites/tasks.js";
import { transcripts } from "./suites/transcripts.js";
import { formatResults, type Result } from "./tools/result.js";
import { inRepository } from "./tools/servers.js";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { json: { type: "boolean" } } });

/** A suite that is a script of its own, and prints its own figures. */
const script = (file: string) => async () => {
  const path = fileURLToPath(new URL(file, import.meta.url));
  const { status } = spawnSync(process.execPath, ["--import", "tsx", path], { stdio: [0, values.json ? 2 : 1, 2] });
  if (status !== 0) throw new Error(`${file} failed.`);
  return [];
};

const suites = new Map<string, () => Promise<Result[]>>([
  ["start", coldStart],
  ["messages", messages],
  ["tasks", tasks],
  ["many-turns", manyTurns],
  ["many-tasks", manyTasks],
  ["transcripts", transcripts],
  ["caching", caching],
  ["hooks", hooks],
  ["round-trips", roundTrips],
  ["server", script("server.ts")],
]);

const unknown = positionals.find((name) => !suites.has(name));
if (unknown) {
  console.error(`Unknown suite "${unknown}". Use any of: ${[...suites.keys()].join(", ")}.`);
  process.exit(2);
}

const pack = "npm pack --ignore-scripts --pack-destination .cache/packed";
execSync(`rm -rf .cache/packed && mkdir -p .cache/packed && ${pack} && cd .cache/packed && tar xf *.tgz`, {
  cwd: inRepository("."),
  stdio: "pipe",
});

const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`;
console.error(`${machine}, load ${loadavg()[0]?.toFixed(1)}. Times are medians.`);
for (const [name, run] of suites) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.error(`\n${name}`);
  try {
    const results = await run();
    if (values.json) for (const result of results) console.log(JSON.stringify({ suite: name, ...result }));
    else if (results.length > 0) console.log(formatResults(results));
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
}
