import { join } from "node:path";
import type { Settings } from "@cc/settings";
import { lastFired } from "../hook/trace.js";
import type { Host } from "../hosts/host.js";
import { HOSTS } from "../hosts/index.js";
import { Drafts } from "../setup/drafts.js";
import { findCommand, installCommand } from "../setup/find-command.js";
import { draftHost, isInUse, isSetUp, serverOf } from "../setup/host-setup.js";
import type { Site } from "../setup/site.js";
import { shownAddress } from "./check-database.js";
import { ago, type Finding, fail, ok, warn } from "./finding.js";
import { hostBlocks } from "./host-blocks.js";
import { serverSettings } from "./server-settings.js";

/** Says nothing about a host that is neither in use nor set up. */
export function* checkHost(host: Host, site: Site): Generator<Finding> {
  const drafts = new Drafts(site.root);
  const fired = lastFired(site.settings.state, host.name);
  if (!isSetUp(host, site, drafts)) {
    if (fired.size > 0) yield warn(`Not set up in this project's files. ${describeFired(host, fired)}`, initFix(host));
    else if (isInUse(host, site)) yield warn("In use here, but CC is not set up for it.", initFix(host));
    return;
  }

  draftHost(host, site, drafts, false);
  const files = drafts
    .changes()
    .map(({ file }) => file)
    .join(" and ");
  if (files === "") yield ok("The server and the hooks are registered.");
  else {
    yield fail(`Some of CC's entries in ${files} are missing, or from an earlier release.`, initFix(host), () => {
      drafts.write();
      return `Brought the entries in ${files} up to date.`;
    });
  }

  const entry = serverOf(host, site, new Drafts(site.root));
  const [ofHooks, ofServer] = [placeOf(site.settings), entry && placeOf(serverSettings(host, entry, site))];
  if (ofServer && ofServer !== ofHooks) {
    yield fail(
      `The hooks use ${ofHooks}, but the server uses ${ofServer}.`,
      `Remove the setting from the server's entry in ${host.server.file}, or give the hooks the same one in ${site.settings.home}/.env.`,
    );
  }

  if (fired.size > 0) yield ok(describeFired(host, fired));
  const blocks = [...hostBlocks(host, site)];
  yield* blocks.filter(({ status }) => status === "fail" || fired.size === 0);
  if (fired.size === 0 && blocks.length === 0) yield warn("No hook has fired yet.", host.approval);
}

export function* checkCommand(site: Site): Generator<Finding> {
  const drafts = new Drafts(site.root);
  const startsCcx = ({ server: { file } }: Host) => /["']ccx["']/.test(drafts.read(join(site.root, file)));
  if (findCommand("ccx", site) || !HOSTS.some(startsCcx)) return;
  yield fail("ccx is not on the PATH, so neither the hooks nor the server can start.", `Run ${installCommand(site)}`);
}

function initFix({ name }: Host): string {
  return `Run ccx init --host ${name}`;
}

function placeOf({ options: { database, namespace = "default" }, user }: Settings): string {
  return `${shownAddress(database)} (namespace ${namespace}, user ${user})`;
}

function describeFired({ events }: Host, fired: Map<string, Date>): string {
  const silent = Object.keys(events).filter((event) => !fired.has(event));
  const times = Object.keys(events).flatMap((event) => {
    const time = fired.get(event);
    return time ? `${event} ${ago(time)}` : [];
  });
  return `Last fired: ${times.join(", ")}.${silent.length > 0 ? ` Not yet: ${silent.join(", ")}.` : ""}`;
}
