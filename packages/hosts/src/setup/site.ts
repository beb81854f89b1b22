import type { PathBase } from "@cc/settings";
import { pathBase, resolveSettings, type Settings, type World } from "@cc/settings";
import type { UserPlace } from "../hosts/host.js";

/** How this program was started. */
export interface Self {
  /** `process.execPath` */
  node: string;
  /** `process.argv[1]` */
  script: string;
}

/** The project and machine that are being set up or examined. */
export interface Site extends PathBase, UserPlace {
  world: World;
  self: Self;
  settings: Settings;
  root: string;
}

export function siteOf(world: World, self: Self): Site {
  const settings = resolveSettings({ ...world, minimal: true, readOnly: true });
  return { ...pathBase(world), env: world.env, world, self, settings, root: settings.options.root };
}
