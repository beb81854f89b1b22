import { CcError } from "@cc/core";

/** A query waits out a restart of the database, but a load balancer needs its answer sooner. */
const DEADLINE_MS = 3000;

/** Anyone may ask, so those who ask at one time share one probe. */
export function createHealthCheck(probe: () => Promise<unknown>): () => Promise<unknown> {
  let running: Promise<unknown> | undefined;

  return () => {
    running ??= probe().finally(() => {
      running = undefined;
    });
    return new Promise((resolve, reject) => {
      const late = () => reject(new CcError("DATABASE_UNAVAILABLE", "The database does not answer."));
      const deadline = setTimeout(late, DEADLINE_MS);
      running?.then(resolve, reject).finally(() => clearTimeout(deadline));
    });
  };
}
