import { expect, it, onTestFinished } from "vitest";
import { audit, injectFaults } from "./drill.js";
import { startFleet } from "./fleet.js";
import { startLoad } from "./load.js";
import { noPostgres } from "./start-postgres.js";

it.skipIf(noPostgres)(
  "loses no acknowledged write and gives no task two holders while a replica dies and the database restarts",
  async () => {
    const fleet = await startFleet();
    onTestFinished(() => fleet.remove());
    const load = startLoad(fleet, 40);
    await load.calls(400);
    await injectFaults(fleet, load, 400);
    await load.stop();

    const { ledger } = load;
    expect(await audit(fleet, ledger)).toEqual([]);
    expect(ledger.retries).toBeGreaterThan(0);
    expect(ledger.holders.size).toBeGreaterThan(5);
    expect(ledger.notes).not.toEqual([]);
    expect(await fleet.replicas[1].stop("SIGTERM")).toBe(0);
  },
  300_000,
);
