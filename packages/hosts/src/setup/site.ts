import type { PathBase } from "@cc/settings";
import { pathBase, resolveSettings, type Settings, type World } from "@cc/settings";

/** How this program was started. */
export interface Self {
  /** `process.execPath` */
  node: string;
  /** `process.argv[1]` */
  script: string;
}

/** The project and machine that are being set up or examined. */
export interface Site extends PathBase {
  world: World;
  self: Self;
  settings: Settings;
  root: string;
}

export function siteOf(world: World, self: Self): Site {
  const settings = resolveSettings({ ...world, minimal: true, readOnly: true });
  return { ...pathBase(world), world, self, settings, root: settings.options.root };
}
