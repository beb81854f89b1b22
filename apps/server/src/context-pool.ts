import { mkdirSync } from "node:fs";
import { type Context, openContext } from "@cc/core";
import type { Settings } from "@cc/settings";
import type { Identity } from "./access/identities.js";

export interface ContextPool {
  open(identity: Identity): Promise<Context>;
  close(): Promise<void>;
}

/** One context for each namespace, opened on first use. */
export function createContextPool({ options }: Settings): ContextPool {
  const contexts = new Map<string, Promise<Context>>();

  return {
    open({ namespace, root }) {
      const key = JSON.stringify([namespace, root]);
      let context = contexts.get(key);
      if (!context) {
        mkdirSync(root, { recursive: true, mode: 0o700 });
        // The queue holds the prompts of this machine's hooks, which belong to the server's own namespace.
        const own = namespace === (options.namespace ?? "default");
        context = openContext({ ...options, namespace, root, queue: own ? options.queue : undefined });
        contexts.set(key, context);
        context.catch(() => contexts.delete(key));
      }
      return context;
    },
    async close() {
      await Promise.allSettled([...contexts.values()].map(async (context) => (await context).close()));
    },
  };
}
