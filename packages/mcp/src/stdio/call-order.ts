/** How long a call holds up the next, so that one that waits on an LLM or a lock stalls nothing else. */
const PATIENCE_MS = 1000;

/** Starts calls in the order that they came, so that a client which does not wait still reads its own writes. */
export function createCallOrder() {
  const running = new Set<Promise<unknown>>();
  let turn: Promise<unknown> = Promise.resolve();

  return {
    run<T>(task: () => Promise<T>): Promise<T> {
      const previous = turn;
      const result = previous.then(task);
      const settled: Promise<unknown> = Promise.allSettled([result]).then(() => running.delete(settled));
      running.add(settled);
      turn = previous.then(() => settledWithin(settled, PATIENCE_MS));
      return result;
    },
    /** Resolves when every call made so far is over. */
    idle: () => Promise.all(running),
  };
}

/** Waits for a promise that never rejects, or for `ms`, and leaves no timer behind. */
export function settledWithin(promise: Promise<unknown>, ms: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    promise.then(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}
