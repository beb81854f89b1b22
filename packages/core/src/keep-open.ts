import { codeOf } from "@cc/base";
import { openStore, type Store } from "@cc/context-store";
import type { Runtime } from "./runtime.js";
import type { ContextOptions } from "./types.js";

type Method = (...args: unknown[]) => Promise<unknown>;

/**
 * A store that opens on first use, and again after its file was deleted or replaced. So a server that started on a
 * damaged database works once that is mended.
 */
export function keepOpen(
  options: ContextOptions,
  open: () => Promise<Store>,
): { store: Store; ready(): Promise<unknown> } {
  let current: Promise<Store> | undefined;
  let closed = false;

  async function use<T>(work: (store: Store) => Promise<T>): Promise<T> {
    current ??= open();
    const used = current;
    let store: Store | undefined;
    try {
      store = await used;
      return await work(store);
    } catch (error) {
      if (current === used && !closed && (!store || codeOf(error) === "DATABASE_REPLACED")) {
        current = undefined;
        await store?.close();
      }
      throw error;
    }
  }

  /** Every member of a store and of its parts is an async method. */
  const forward = <Part extends object>(partOf: (store: Store) => Part, own: Partial<Part> = {}) =>
    new Proxy(own, {
      get: (_, name) =>
        Reflect.get(own, name) ??
        (name === "then"
          ? undefined
          : (...args: unknown[]) => use((store) => (Reflect.get(partOf(store), name) as Method)(...args))),
    }) as Part;

  const store = forward((it) => it, {
    leases: forward((it) => it.leases, {
      list: (conversation) =>
        use((it) => it.leases.list(conversation)).catch((error) => excuseFault(options, error) ?? []),
    }),
    values: forward((it) => it.values),
    async close() {
      closed = true;
      current ??= openStore();
      await (await current.catch(() => undefined))?.close();
    },
  });
  return { store, ready: () => use(async () => {}) };
}

/** Hands a fault of the database to `onDatabaseFault`. Any other error, or one that nobody hears, is thrown. */
export function excuseFault({ onDatabaseFault }: ContextOptions, error: unknown): undefined {
  if (!onDatabaseFault || !/^(?:DATABASE_|DISK_FULL)/.test(codeOf(error) ?? "")) throw error;
  onDatabaseFault(error as Error);
}

/** Runs a read, and after an excused fault runs it again on the project's files alone. */
export async function orFromFiles<Scope extends { runtime: Runtime }, T>(
  scope: Scope,
  read: (scope: Scope) => Promise<T>,
): Promise<T> {
  try {
    return await read(scope);
  } catch (error) {
    excuseFault(scope.runtime.options, error);
    const store = await openStore();
    return read({ ...scope, runtime: { ...scope.runtime, store } }).finally(() => store.close());
  }
}
