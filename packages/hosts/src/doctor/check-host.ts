import { readText } from "@cc/base/files";
import type { Settings } from "@cc/settings";
import { lastFired } from "../hook/trace.js";
import type { Host } from "../hosts/host.js";
import { HOSTS } from "../hosts/index.js";
import { Drafts } from "../setup/drafts.js";
import { findCommand, installCommand } from "../setup/find-command.js";
import { draftHost, filesOf, isInUse, isSetUp, type Reach, serverOf } from "../setup/host-setup.js";
import type { Site } from "../setup/site.js";
import { shownAddress } from "./check-database.js";
import { ago, type Finding, fail, ok, warn } from "./finding.js";
import { hostBlocks } from "./host-blocks.js";
import { serverSettings } from "./server-settings.js";

/** Says nothing about a host that is neither in use nor set up. */
export function* checkHost(host: Host, site: Site): Generator<Finding> {
  const fired = lastFired(site.settings.state, host.name);
  const reaches = reachesOf(host, site);
  if (reaches.length === 0) {
    const fix = `Run ccx init --host ${host.name}, here or with --global`;
    if (fired.size > 0) yield ok(`Runs through a plugin or another host's hooks. ${describeFired(host, fired)}`);
    else if (isInUse(host, site)) yield warn("In use here, but CC is not set up for it, unless as a plugin.", fix);
    return;
  }
  for (const reach of reaches) yield* checkEntries(host, site, reach);

  if (fired.size > 0) yield ok(describeFired(host, fired));
  const isGlobal = reaches.includes("global");
  // The user's own hooks need no trust in the project.
  const blocks = [...hostBlocks(host, site)].filter(
    ({ status }) => status === "fail" || (fired.size === 0 && !isGlobal),
  );
  yield* blocks;
  if (fired.size > 0 || blocks.length > 0) return;
  yield warn("No hook has fired yet.", isGlobal ? (host.globalApproval ?? "Start it in this folder.") : host.approval);
}

/** A user file that does not parse is the host's to complain of, unless CC is in it. */
function reachesOf(host: Host, site: Site): Reach[] {
  const { hooks, server } = filesOf(host, site, "global");
  const mayBeGlobal = [hooks, server].some((file) => readText(file)?.includes("ccx"));
  const reaches: Reach[] = mayBeGlobal ? ["project", "global"] : ["project"];
  return reaches.filter((reach) => isSetUp(host, site, new Drafts(site.root), reach));
}

function* checkEntries(host: Host, site: Site, reach: Reach): Generator<Finding> {
  const drafts = new Drafts(site.root);
  const entry = serverOf(host, site, drafts, reach);
  draftHost(host, site, drafts, reach, false);
  const files = drafts
    .changes()
    .map(({ file }) => file)
    .join(" and ");
  const [where, flag] = reach === "global" ? [" for all projects", " --global"] : ["", ""];
  if (files === "") yield ok(`The server and the hooks are registered${where}.`);
  else {
    const problem = `Some of CC's entries in ${files} are missing, or from an earlier release.`;
    yield fail(problem, `Run ccx init${flag} --host ${host.name}`, () => {
      drafts.write();
      return `Brought the entries in ${files} up to date.`;
    });
  }

  const [ofHooks, ofServer] = [placeOf(site.settings), entry && placeOf(serverSettings(host, entry, site))];
  if (ofServer && ofServer !== ofHooks) {
    const file = drafts.nameOf(filesOf(host, site, reach).server);
    yield fail(
      `The hooks use ${ofHooks}, but the server uses ${ofServer}.`,
      `Remove the setting from the server's entry in ${file}, or give the hooks the same one in ${site.settings.home}/.env.`,
    );
  }
}

export function* checkCommand(site: Site): Generator<Finding> {
  const files = HOSTS.flatMap((host) => [filesOf(host, site, "project").server, filesOf(host, site, "global").server]);
  if (findCommand("ccx", site) || !files.some((file) => /["']ccx["']/.test(readText(file) ?? ""))) return;
  yield fail("ccx is not on the PATH, so neither the hooks nor the server can start.", `Run ${installCommand(site)}`);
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
