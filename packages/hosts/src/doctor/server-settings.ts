import { resolveSettings, type Settings } from "@cc/settings";
import type { Host } from "../hosts/host.js";
import { type JsonObject, listOf, objectOf } from "../json.js";
import type { Site } from "../setup/site.js";

/** What even a host that strips the environment passes on. */
const ALWAYS_PASSED = ["HOME", "USERPROFILE", "LOCALAPPDATA", "USER", "USERNAME"];

/** The settings that a host's server would have, were the host started from this shell. */
export function serverSettings(host: Host, entry: JsonObject, { world, root }: Site): Settings {
  const expand = (value: unknown) =>
    String(value).replace(/\$\{(?:env:)?(\w+)(?::-([^}]{0,200}))?\}|\$(\w+)/g, (_, braced, fallback = "", bare) =>
      braced === "workspaceFolder" ? root : world.env[braced ?? bare] || fallback,
    );
  const passed = [...ALWAYS_PASSED, ...listOf(entry.env_vars)];
  const inherited = Object.entries(world.env).filter(
    ([name]) => !host.server.stripsEnvironment || passed.includes(name),
  );
  const own = Object.entries(objectOf(entry.env ?? entry.environment)).map(([name, value]) => [name, expand(value)]);

  const args = listOf(entry.args ?? entry.command).flatMap((arg) => expand(arg).split(/(?<=^--[\w-]{1,20})=/));
  const flag = (name: string) => (args.includes(name) ? args[args.indexOf(name) + 1] : undefined);
  return resolveSettings({
    ...world,
    env: Object.fromEntries([...inherited, ...own]),
    cwd: root,
    flags: {
      root: flag("--root"),
      envFile: flag("--env-file"),
      database: flag("--database"),
      namespace: flag("--namespace"),
      user: flag("--user"),
    },
    minimal: true,
    readOnly: true,
  });
}
