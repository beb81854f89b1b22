import { isAbsolute } from "node:path";
import { statOf } from "@cc/base/files";
import { resolveSettings, type Settings, type World } from "@cc/settings";
import type { HookCall } from "../hosts/host.js";

/**
 * The settings for a call, with no service that could make the host wait.
 * When a setting is at fault, they still lead to the project's queue and traces, and `fault` says what is wrong.
 */
export function hookSettings(world: World, call?: HookCall): { settings: Settings; fault?: unknown } {
  // A host may start the hook outside the project, as Cursor does for the user's own hooks.
  const cwd = call?.cwd && isAbsolute(call.cwd) && statOf(call.cwd)?.isDirectory() ? call.cwd : world.cwd;
  const input = { ...world, cwd, hostRoot: call?.root, minimal: true };
  try {
    return { settings: resolveSettings(input) };
  } catch (fault) {
    const env = { ...world.env, CCONTEXT_ROOT: undefined };
    return { settings: resolveSettings({ ...input, env, flags: { database: ":memory:" } }), fault };
  }
}
