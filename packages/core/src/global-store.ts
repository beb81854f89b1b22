// The rules that hold for a user in every project. They are personal rules of a namespace that no project can name.
import { existsSync } from "node:fs";
import { CcError, messageOf } from "@cc/base";
import { type Entry, openStore, type Store } from "@cc/context-store";
import { excuseFault, keepOpen } from "./keep-open.js";
import type { GlobalStore, SessionScope } from "./runtime.js";
import type { ContextOptions } from "./types.js";

/** Made ids have a digit in second place, so a global rule's id is free in every project. */
export const GLOBAL_PREFIX = "rg";

export function openGlobal(options: ContextOptions, own: Store): GlobalStore | undefined {
  const { global: database, busyTimeoutMs, now } = options;
  if (database === undefined) return undefined;
  const store =
    database === options.database ? own : keepOpen(options, () => openStore({ database, busyTimeoutMs, now })).store;
  const exists = () => /^(?::memory:$|postgres(?:ql)?:\/\/)/i.test(database) || existsSync(database);
  const refOf = (user: string) => ({ session: "", user, namespace: "" });
  return {
    read: async (user, work) => (exists() ? store.read(refOf(user), work) : undefined),
    write: (user, work) => store.write(refOf(user), work),
    users: async () => (exists() ? store.users(undefined, "") : []),
    forget: async (user) => exists() && store.forget({ user, namespace: "" }),
    close: async () => (store === own ? undefined : store.close()),
  };
}

/** The user's global rules, oldest first. `all` adds the retired ones. */
export async function globalRules({ runtime, ref: { user } }: SessionScope, all = false): Promise<Entry[]> {
  if (user === undefined) return [];
  const rules = await runtime.global
    ?.read(user, (stored) => stored.entries({ from: "personal", active: all ? undefined : true }))
    .catch((cause) => {
      const error = new CcError("DATABASE_GLOBAL", `Your global rules cannot be read. ${messageOf(cause)}`, { cause });
      return excuseFault(runtime.options, error);
    });
  return rules ?? [];
}
