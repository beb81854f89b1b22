import { CcError } from "@cc/base";

/** What each `sslmode` of libpq tries, in order. `pg` knows the meaning of each try, but makes no second one. */
const TRIES: Record<string, string[]> = {
  disable: ["disable"],
  allow: ["disable", "require"],
  prefer: ["require", "disable"],
  require: ["require"],
  "no-verify": ["require"],
  "verify-ca": ["verify-ca"],
  "verify-full": ["verify-full"],
};

/** The URLs that give `pg` libpq's reading of this one. `encrypts` says whether `pg` would use TLS by itself. */
export function tlsTries(url: string, encrypts: () => boolean): string[] {
  const [address, query = ""] = url.split(/\?(.*)/s);
  const options = new URLSearchParams(query.replaceAll("+", "%2B"));
  const systemRoots = options.get("sslrootcert") === "system";
  const named = options.get("sslmode")?.toLowerCase() ?? (systemRoots ? "verify-full" : undefined);
  if (named === undefined && (options.has("ssl") || encrypts())) return [url];
  const mode = named ?? "prefer";
  if (!Object.hasOwn(TRIES, mode)) {
    const modes = "disable, allow, prefer, require, verify-ca or verify-full";
    throw new CcError("INVALID_INPUT", `The database URL has sslmode=${mode}. Use ${modes}.`);
  }
  const others = query.split("&").filter((it) => it && !/^(?:sslmode=|uselibpqcompat=|sslrootcert=system$)/.test(it));
  // A public authority signs for anyone, so its word counts only together with the host's name.
  const publicRoots = systemRoots || (mode === "verify-ca" && !options.has("sslrootcert"));
  const tries = publicRoots && mode !== "disable" ? ["verify-full"] : (TRIES[mode] ?? []);
  return tries.map((it) => `${address}?${[...others, "uselibpqcompat=true", `sslmode=${it}`].join("&")}`);
}
