import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Each command of the root package, and the app that builds it. */
export const COMMANDS = { ccx: "apps/cli", "cc-mcp": "apps/mcp-stdio" };

export interface Manifest {
  name: string;
  version: string;
  private?: boolean;
  exports: Record<string, { types: string; default: string }>;
  bin?: Record<string, string>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
}

/** The libraries that are published, each with its folder's name under packages/. */
export function publicPackages(): { folder: string; manifest: Manifest }[] {
  return readdirSync(join(root, "packages"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({ folder: name, manifest: readManifest(join("packages", name)) }))
    .filter(({ manifest }) => !manifest.private);
}
