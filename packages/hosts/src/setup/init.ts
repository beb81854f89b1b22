import { CcError } from "@cc/core";
import type { World } from "@cc/settings";
import { findGit, markRoot } from "@cc/settings";
import { HOOKLESS_CLIENTS } from "../hosts/hookless.js";
import { HOSTS } from "../hosts/index.js";
import { Drafts, type SetupChange } from "./drafts.js";
import { findCommand, installCommand } from "./find-command.js";
import { draftGitFiles, draftPlanSettings, driverChange, foreignPlanFile } from "./git-setup.js";
import { draftClient, draftHost, isInUse, isSetUp } from "./host-setup.js";
import { type Self, type Site, siteOf } from "./site.js";

export const HOST_NAMES: readonly string[] = [...HOSTS, ...HOOKLESS_CLIENTS].map(({ name }) => name);

export interface InitOptions {
  world: World;
  self: Self;
  /** Names from `HOST_NAMES`. @default the hosts with hooks that are in use */
  hosts?: readonly string[];
  /** Reports the changes and makes none. */
  dryRun?: boolean;
  /** Takes CC's entries out again. The plan and the conversations stay. */
  remove?: boolean;
}

export interface InitReport {
  root: string;
  hosts: string[];
  dryRun: boolean;
  remove: boolean;
  changes: SetupChange[];
  /** What the user must still do. */
  next: string[];
}

/** Registers CC with agent hosts and git. If any file cannot be read or parsed, it changes none. */
export async function init(options: InitOptions): Promise<InitReport> {
  const { dryRun = false, remove = false } = options;
  const named = parseNames(options.hosts ?? []);
  const site = siteOf(options.world, options.self);
  const hosts = HOSTS.filter((host) => (named.length > 0 ? named.includes(host.name) : remove || isInUse(host, site)));
  const clients = HOOKLESS_CLIENTS.filter(({ name }) => named.includes(name));

  const drafts = new Drafts(site.root);
  for (const host of hosts) draftHost(host, site, drafts, remove);
  for (const client of clients) draftClient(client, site, drafts, remove);
  // Git's part serves every host, so it goes only with the last.
  const touchesGit = !remove || !HOSTS.some((host) => isSetUp(host, site, drafts));
  const foreign = await foreignPlanFile(site);
  if (touchesGit && !foreign) {
    draftPlanSettings(site, drafts, remove);
    draftGitFiles(site, drafts, remove);
  }
  const driver = touchesGit ? driverChange(site, remove) : undefined;
  if (!dryRun) {
    drafts.write();
    driver?.apply();
    if (!remove && !findGit(site.root)) markRoot(site.root, site.settings.home);
  }

  const chosen = [...hosts, ...clients];
  const next = [
    hosts.length > 0 &&
      !findCommand("ccx", site) &&
      `Put ccx on the PATH, where the hosts look: ${installCommand(site)}`,
    chosen.length === 0 && `No agent host was found. Name yours: ccx init --host ${HOST_NAMES.join("|")}`,
    ...chosen.map(({ label, approval }) => `${label}: ${approval}`),
    clients.length > 0 &&
      needsEnvFile(site) &&
      `Put your database and classifier variables in ${site.settings.home}/.env.`,
    !findGit(site.root) && "This folder is not in a git repository. If that changes, run ccx init again.",
    ...site.settings.notices,
    foreign && `${foreign} belongs to another tool. Set CCX_CONTEXT_DIR to keep the plan elsewhere.`,
  ];
  return {
    root: site.root,
    hosts: chosen.map(({ name }) => name),
    dryRun,
    remove,
    changes: [...drafts.changes(), ...(driver ? [driver.change] : [])],
    next: remove ? [] : next.filter((step) => typeof step === "string"),
  };
}

function parseNames(given: readonly string[]): string[] {
  const names = given.flatMap((name) => name.split(",")).map((name) => name.trim().toLowerCase());
  const unknown = names.find((name) => !HOST_NAMES.includes(name));
  if (unknown === undefined) return names;
  throw new CcError("INVALID_USAGE", `There is no host "${unknown}". Use one of ${HOST_NAMES.join(", ")}.`);
}

/** These may hold secrets, so they are not copied into a client's config. */
function needsEnvFile({ world: { env } }: Site): boolean {
  return Boolean(env.CCX_DATABASE_URL || env.CLASSIFIER_API_URL || env.CCX_EMBEDDINGS_MODEL);
}
