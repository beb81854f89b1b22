// Two replicas on one PostgreSQL under 64 clients, first undisturbed and then through faults: `npx tsx bench/server.ts`.
import { availableParallelism, loadavg } from "node:os";
import { audit, injectFaults } from "../test/postgres/drill.js";
import { startFleet } from "../test/postgres/fleet.js";
import { type Load, startLoad } from "../test/postgres/load.js";

const CALLS = 6000;

async function measure({ ledger }: Load, phase: () => Promise<void>) {
  const [first, retried, start] = [ledger.latencies.length, ledger.retries, performance.now()];
  await phase();
  const seconds = (performance.now() - start) / 1000;
  const sorted = ledger.latencies.slice(first).sort((a, b) => a - b);
  const percentile = (share: number) => Math.round(sorted[Math.floor((sorted.length - 1) * share)] ?? 0);
  return {
    requests: sorted.length,
    "per second": Math.round(sorted.length / seconds),
    "p50 ms": percentile(0.5),
    "p95 ms": percentile(0.95),
    "max ms": percentile(1),
    retries: ledger.retries - retried,
  };
}

console.log(
  `Node ${process.version}, ${availableParallelism()} cores, load ${loadavg()[0]?.toFixed(1)} before the run`,
);
const fleet = await startFleet();
try {
  const load = startLoad(fleet, 150);
  await load.calls(CALLS / 3);
  console.table({
    "two replicas": await measure(load, () => load.calls(CALLS)),
    "through the faults": await measure(load, () => injectFaults(fleet, load, CALLS / 3)),
  });
  await load.stop();

  const { messages, notes, holders } = load.ledger;
  const faults = await audit(fleet, load.ledger);
  console.log(
    `Acknowledged: ${messages.flat().length} messages, ${notes.length} notes, claims on ${holders.size} tasks.`,
  );
  console.log(faults.length > 0 ? faults.join("\n") : "None is lost, and no task had two holders.");
  process.exitCode = Number(faults.length > 0);
} finally {
  await fleet.remove();
}
