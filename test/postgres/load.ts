import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { bearer } from "../server/api.js";
import { CLIENTS, type Fleet, TASKS, tokenOf } from "./fleet.js";

/** What the servers acknowledged. */
export interface Ledger {
  /** Each client's messages, in order. */
  messages: string[][];
  notes: string[];
  /** The agents that were told that they hold each task. */
  holders: Map<string, Set<string>>;
  /** Of each call, in milliseconds, with its retries. */
  latencies: number[];
  retries: number;
}

export interface Load {
  ledger: Ledger;
  /** Resolves once this many more calls have succeeded. */
  calls(count: number): Promise<void>;
  stop(): Promise<void>;
}

const PATIENCE_MS = 90_000;
const TOPICS = ["invoice export", "search index", "login form", "webhook retries", "price table", "audit log"];

/** 64 clients that call without a pause, and turn to the other replica when one fails. */
export function startLoad({ replicas }: Fleet, callsPerTask: number): Load {
  const messages = Array.from({ length: CLIENTS }, (): string[] => []);
  const ledger: Ledger = { messages, notes: [], holders: new Map(), latencies: [], retries: 0 };
  const agent = new Agent({ keepAlive: true });
  let running = true;

  async function runClient(client: number, said: string[]) {
    let replica = client;
    async function call(name: string, input: object): Promise<{ claimed?: boolean }> {
      const start = performance.now();
      for (;;) {
        const reply = await post(agent, `${replicas[replica % 2]?.url}/v1/${name}`, tokenOf(client), input);
        const elapsed = performance.now() - start;
        if (reply?.status === 200) {
          ledger.latencies.push(elapsed);
          return JSON.parse(reply.body);
        }
        if ((reply && reply.status !== 503) || elapsed > PATIENCE_MS) throw new Error(`${name}: ${reply?.body}`);
        ledger.retries++;
        replica++;
        await sleep(25);
      }
    }

    const session_id = `chat-${client}`;
    for (let round = client; running; round++) {
      const topic = TOPICS[round % TOPICS.length];
      const message = `Look at the ${topic} again, case ${client}-${round} still fails on staging.`;
      await call("observe", { session_id, id: String(round), text: message });
      said.push(message);
      await call(round % 2 ? "get_brief" : "recall", { session_id, query: topic });

      if (round % 4 === 0) {
        // All aim at one task and move on together, so that new tasks are fought over all through the faults.
        const number = (Math.floor(ledger.latencies.length / callsPerTask) % TASKS) + 1;
        const claim = { task_id: `T${String(number).padStart(3, "0")}`, agent_id: session_id, lease_seconds: 3600 };
        if ((await call("claim_task", claim)).claimed) {
          ledger.holders.set(claim.task_id, (ledger.holders.get(claim.task_id) ?? new Set<string>()).add(session_id));
        }
      }
      if (round % 64 === 1) {
        const content = `Finding ${client}-${round}`;
        await call("add_note", { content });
        ledger.notes.push(content);
      }
    }
  }

  const clients = Promise.all(messages.map((said, client) => runClient(client, said))).finally(() => {
    running = false;
    agent.destroy();
  });
  clients.catch(() => {});

  return {
    ledger,
    async calls(count) {
      const goal = ledger.latencies.length + count;
      while (running && ledger.latencies.length < goal) await sleep(5);
      if (!running) await clients;
    },
    async stop() {
      running = false;
      await clients;
    },
  };
}

/** Resolves to nothing when the connection fails. `fetch` would take much of the processor from the servers. */
function post(agent: Agent, url: string, token: string, input: object) {
  return new Promise<{ status?: number; body: string } | undefined>((resolve) => {
    const lost = () => resolve(undefined);
    request(url, { agent, method: "POST", headers: bearer(token) }, (response) => {
      text(response).then((body) => resolve({ status: response.statusCode, body }), lost);
    })
      .on("error", lost)
      .end(JSON.stringify(input));
  });
}
