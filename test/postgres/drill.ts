import { openStore } from "@cc/context-store";
import type { Plan } from "@cc/core";
import { apiOf } from "../server/api.js";
import { type Fleet, tokenOf, userOf } from "./fleet.js";
import type { Ledger, Load } from "./load.js";

/** Crashes and restarts the database under both replicas, kills one, and does it again. Waits for `calls` after each. */
export async function injectFaults({ postgres, replicas }: Fleet, load: Load, calls: number): Promise<void> {
  const restart = () => postgres.crash().then(postgres.start);
  for (const fault of [restart, () => replicas[0].stop("SIGKILL"), restart]) {
    await fault();
    await load.calls(calls);
  }
}

/** Compares what was acknowledged with what is stored. Returns a line for each difference. */
export async function audit({ database, replicas }: Fleet, { messages, notes, holders }: Ledger): Promise<string[]> {
  const faults: string[] = [];
  const store = await openStore({ database });
  for (const [client, said] of messages.entries()) {
    const ref = { session: `chat-${client}`, user: userOf(client) };
    const turns = await store.read(ref, (session) => session.turns({ all: true }));
    if (turns.map(({ text }) => text).join("\n") !== said.join("\n")) {
      faults.push(`${ref.session} has ${turns.length} turns that differ from the ${said.length} acknowledged`);
    }
  }
  const leases = new Map((await store.leases.list()).map(({ task, holder }) => [task.split(" ")[0], holder]));
  await store.close();

  for (const [task, agents] of holders) {
    if (agents.size > 1) faults.push(`${task} was given to ${[...agents].join(" and ")}`);
    if (!agents.has(leases.get(task) ?? "")) faults.push(`The claim on ${task} is lost`);
  }

  const plan = await apiOf(replicas[1].url, tokenOf(0)).call<Plan>("get_plan");
  const stored = new Set(plan.notes.map(({ content }) => content));
  faults.push(...notes.filter((note) => !stored.has(note)).map((note) => `The note "${note}" is lost`));
  return [...faults, ...plan.problems.map(({ file, message }) => `${file}: ${message}`)];
}
