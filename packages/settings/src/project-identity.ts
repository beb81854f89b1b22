import { writeFileSync } from "node:fs";
import { basename, isAbsolute, join } from "node:path";
import { readText } from "@cc/base/files";
import type { ContextOptions } from "@cc/core";
import { originOf } from "./git-folder.js";
import { ownsEarlierData, type ProjectFolder } from "./project-folder.js";

/** What a database that projects share can know this one by. */
export function projectIdentity({ state, anchor }: ProjectFolder, readOnly: boolean): ContextOptions["project"] {
  const folder = `folder:${basename(state)}`;
  const checkout = anchor && checkoutName(anchor, readOnly);
  return {
    checkout: checkout ?? folder,
    formerly: folder,
    origin: anchor && originName(anchor, readOnly),
    ownsEarlierData: ownsEarlierData(state),
  };
}

/** A clone of a local checkout goes by that checkout's name. */
function originName(anchor: string, readOnly: boolean, hops = 0): string | undefined {
  const origin = originOf(anchor);
  if (origin === undefined) return undefined;
  if (!isAbsolute(origin) || basename(origin) !== ".git" || hops > 8) return `origin:${origin}`;
  return originName(origin, readOnly, hops + 1) ?? checkoutName(origin, readOnly);
}

/** Random, since two machines may have different projects at one path. A copy has another id, and so draws anew. */
function checkoutName(anchor: string, readOnly: boolean): string | undefined {
  const id = readText(join(anchor, "ccx-id"))?.trim();
  if (!id) return undefined;
  const file = join(anchor, `ccx-name-${id}`);
  try {
    if (!readOnly && !readText(file)) writeFileSync(file, Math.random().toString(36).slice(2), { flag: "wx" });
  } catch {
    // Another process was first, or a sandbox protects the folder.
  }
  const name = readText(file)?.trim();
  return name ? `checkout:${id}-${name}` : undefined;
}
