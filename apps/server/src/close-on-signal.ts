import type { RunningServer } from "./start-server.js";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** Resolves once a signal has shut the server down. A second signal ends the process at once. */
export function closeOnSignal(server: RunningServer): Promise<void> {
  return new Promise((resolve) => {
    const stop = () => {
      for (const signal of SIGNALS) process.off(signal, stop);
      resolve(server.close());
    };
    for (const signal of SIGNALS) process.on(signal, stop);
  });
}
