/** Circles among what the `starts` depend on, each as `[A, B, A]`. It keeps its own stack, since chains can be long. */
export function* findCycles(starts: Iterable<string>, dependenciesOf: (id: string) => string[]): Generator<string[]> {
  const finished = new Set<string>();
  for (const start of starts) {
    if (finished.has(start)) continue;
    const path = [start];
    const onPath = new Set(path);
    const pending = [dependenciesOf(start).values()];
    while (pending.length > 0) {
      const next = pending.at(-1)?.next().value;
      if (next === undefined) {
        const id = path.pop() as string;
        pending.pop();
        onPath.delete(id);
        finished.add(id);
      } else if (onPath.has(next)) {
        yield [...path.slice(path.indexOf(next)), next];
      } else if (!finished.has(next)) {
        path.push(next);
        onPath.add(next);
        pending.push(dependenciesOf(next).values());
      }
    }
  }
}

export function describeCycle(cycle: string[]): string {
  return (cycle.length > 12 ? [...cycle.slice(0, 6), "…", ...cycle.slice(-2)] : cycle).join(" -> ");
}
