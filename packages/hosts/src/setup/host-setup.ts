import { basename, join } from "node:path";
import { statOf } from "@cc/base/files";
import { type HooklessClient, settingsFolder } from "../hosts/hookless.js";
import type { Host } from "../hosts/host.js";
import type { Drafts } from "./drafts.js";
import { findCommand, ownScript } from "./find-command.js";
import { addHooks, hasHooks, removeHooks } from "./hook-entries.js";
import { addServer, findServer, removeServer, SERVER_NAME, type ServerPlace, serverEntry } from "./server-entry.js";
import type { Site } from "./site.js";

/** A set-up that `ccx init` makes. */
export type Reach = "project" | "global";

export function isInUse({ signs }: Host, site: Site, reach: Reach = "project"): boolean {
  return (
    (reach === "project" && signs.project.some((path) => statOf(join(site.root, path)))) ||
    signs.home.some((path) => statOf(join(site.homeDir, path))) ||
    signs.commands.some((command) => findCommand(command, site))
  );
}

export function filesOf(host: Host, site: Site, reach: Reach): { hooks: string; server: string } {
  if (reach === "global") return host.userFiles(site);
  return { hooks: join(site.root, host.hooks.file), server: join(site.root, host.server.file) };
}

/** The host's entry for CC's server, if it has one. */
export function serverOf(host: Host, site: Site, drafts: Drafts, reach: Reach) {
  const { server } = filesOf(host, site, reach);
  return findServer(drafts.read(server), drafts.nameOf(server), [host.server.key, SERVER_NAME]);
}

/** True when the host has any of CC's entries. */
export function isSetUp(host: Host, site: Site, drafts: Drafts, reach: Reach): boolean {
  const { hooks } = filesOf(host, site, reach);
  return hasHooks(drafts.read(hooks), drafts.nameOf(hooks), host) || serverOf(host, site, drafts, reach) !== undefined;
}

export function draftHost(host: Host, site: Site, drafts: Drafts, reach: Reach, remove: boolean): void {
  const place: ServerPlace = [host.server.key, SERVER_NAME];
  const files = filesOf(host, site, reach);
  drafts.edit(files.server, `${host.label} server`, (text, name) =>
    remove ? removeServer(text, name, place) : addServer(text, name, place, serverEntry(host, reach)),
  );
  drafts.edit(files.hooks, `${host.label} hooks`, (text, name) =>
    remove ? removeHooks(text, name, host) : addHooks(text, name, host, reach, site.platform),
  );
}

/** With no hooks the agent needs every tool, and such a client passes on neither a folder nor the user's PATH. */
export function draftClient(client: HooklessClient, site: Site, drafts: Drafts, remove: boolean): void {
  const { home, variables } = site.settings;
  const { CCX_CONTEXT_DIR, CCX_NAMESPACE, CCX_USER } = variables;
  const entry = {
    command: site.self.node,
    args: [ownScript(site), "mcp", "--tools", "all", "--root", site.root],
    env: JSON.parse(JSON.stringify({ CCX_HOME: home, CCX_CONTEXT_DIR, CCX_NAMESPACE, CCX_USER })),
  };
  drafts.edit(join(settingsFolder(site), client.file), `${client.label} server`, (text, name) => {
    const place = placeFor(text, name, site.root);
    if (!remove) return addServer(text, name, place, entry, ["command", "args"]);
    // The file is the client's own, so it stays even when nothing is left in it.
    return removeServer(text, name, place) || (text && "{}\n");
  });
}

/** One config serves all of the user's projects, so each gets a name of its own. */
function placeFor(text: string, name: string, root: string): ServerPlace {
  const stem = `${SERVER_NAME}-${basename(root)
    .replace(/[^a-z0-9]+/gi, "-")
    .slice(0, 20)}`.replace(/-$/, "");
  const places = Array.from({ length: 20 }, (_, n): ServerPlace => ["mcpServers", n ? `${stem}-${n + 1}` : stem]);
  const rootAt = (place: ServerPlace) => {
    const args = findServer(text, name, place)?.args;
    return Array.isArray(args) ? args[args.indexOf("--root") + 1] : undefined;
  };
  return (
    places.find((place) => rootAt(place) === root) ?? places.find((place) => !rootAt(place)) ?? ["mcpServers", stem]
  );
}
