import { realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "@cc/base";
import type { Settings } from "@cc/settings";
import type { Log } from "../log.js";
import { hashToken } from "./token.js";
import { hashesIn, invalidTokens, readTokens } from "./tokens-file.js";

/** Whom a request acts as. */
export interface Identity {
  user: string;
  namespace: string;
  /** The folder that holds the namespace's plan. */
  root: string;
}

/** Finds the identity behind a bearer token, or behind the lack of one. */
export type Identify = (token: string | undefined) => Identity | undefined;

const RECHECK_MS = 1000;

/** The account that started the server. */
export function localIdentity({ user, options }: Settings): Identity {
  return { user, namespace: options.namespace ?? "default", root: options.root };
}

export function singleToken(token: string, identity: Identity): Identify {
  const hash = hashToken(token);
  return (given) => (given && hashToken(given) === hash ? identity : undefined);
}

/** Follows the file, so that adding or revoking a token needs no restart. */
export function tokensFromFile(file: string, settings: Settings, log: Log): Identify {
  let stamp = stampOf(file);
  let identities = loadIdentities(file, settings);
  let checkedAt = performance.now();

  function refresh() {
    checkedAt = performance.now();
    const latest = stampOf(file);
    if (latest === stamp) return;
    stamp = latest;
    try {
      identities = latest ? loadIdentities(file, settings) : new Map();
      log("info", "tokens_loaded", { tokens: identities.size });
    } catch (error) {
      log("error", "tokens_unchanged", { reason: messageOf(error) });
      dropRemoved();
    }
  }

  /** One typo must not lock a whole fleet out, nor save a token that the same edit took out. */
  function dropRemoved() {
    try {
      const left = hashesIn(file);
      identities = new Map([...identities].filter(([hash]) => left.has(hash)));
    } catch {
      identities = new Map();
    }
  }

  return (token) => {
    if (!token) return undefined;
    const hash = hashToken(token);
    if (!identities.has(hash) || performance.now() - checkedAt > RECHECK_MS) refresh();
    return identities.get(hash);
  };
}

function stampOf(file: string): string | undefined {
  try {
    const { ino, size, ctimeMs } = statSync(file);
    return `${ino}:${size}:${ctimeMs}`;
  } catch {
    return undefined;
  }
}

function loadIdentities(file: string, settings: Settings): Map<string, Identity> {
  const local = localIdentity(settings);
  const entries = readTokens(file).map((entry) => ({ ...entry, namespace: entry.namespace ?? local.namespace }));

  const roots = new Map<string, string>();
  const assign = (namespace: string, folder: string) => {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
      throw invalidTokens(file, `the root of namespace "${namespace}", ${folder}, is not a folder.`);
    }
    const root = realpathSync(folder);
    const clash = [...roots].find(([other, otherRoot]) => (other === namespace) !== (otherRoot === root));
    if (clash) {
      const both = `"${clash[0]}" at ${clash[1]} and "${namespace}" at ${root}`;
      throw invalidTokens(file, `${both} clash. Each namespace needs one root of its own.`);
    }
    roots.set(namespace, root);
  };
  for (const { namespace, root } of entries) if (root) assign(namespace, root);
  if (!roots.has(local.namespace) && entries.some(({ namespace }) => namespace === local.namespace)) {
    assign(local.namespace, local.root);
  }

  // The hash keeps any name inside the folder, and apart from others on a disk that ignores letter case.
  const privateRoot = (namespace: string) =>
    join(
      settings.state,
      "plans",
      `${namespace.replace(/\W+/g, "-").slice(0, 32)}-${hashToken(namespace).slice(0, 16)}`,
    );
  return new Map(
    entries.map(({ hash, user, namespace }) => [
      hash,
      { user, namespace, root: roots.get(namespace) ?? privateRoot(namespace) },
    ]),
  );
}
