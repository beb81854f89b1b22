import { realpathSync } from "node:fs";
import { CcError } from "@cc/core";
import type { ReviewMode, World } from "@cc/settings";
import { findGit, leftOutFile, markRoot } from "@cc/settings";
import { HOOKLESS_CLIENTS, type HooklessClient } from "../hosts/hookless.js";
import type { Host } from "../hosts/host.js";
import { HOSTS } from "../hosts/index.js";
import { Drafts, type SetupChange } from "./drafts.js";
import { findCommand, installCommand } from "./find-command.js";
import { addLines, draftGitFiles, draftPlanSettings, driverChange, foreignPlanFile, removeLines } from "./git-setup.js";
import { draftClient, draftHost, isInUse, isSetUp } from "./host-setup.js";
import { draftReviewMode } from "./review-mode.js";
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
  /** Works on the hosts' user settings, which serve all projects, and touches no project. */
  global?: boolean;
  /** Turns CC off in this folder and those below it, until `init` is run here. */
  leaveOut?: boolean;
  /** Sets the reviewer, for all projects. */
  review?: ReviewMode;
}

export interface InitReport {
  /** The project, or with `global` the home folder. */
  root: string;
  global: boolean;
  leaveOut: boolean;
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
  if (options.review && (remove || options.leaveOut)) {
    throw new CcError(
      "INVALID_USAGE",
      "--review goes with neither --remove nor --leave-out. To end reviews, use --review off.",
    );
  }
  if (options.leaveOut && (options.global || named.length > 0)) {
    throw new CcError("INVALID_USAGE", "--leave-out concerns this project in all hosts. Drop --global and --host.");
  }
  if (options.leaveOut) return leaveOut(site, options);
  const isChosen = (host: Host) => remove || isInUse(host, site, options.global ? "global" : "project");
  const hosts = HOSTS.filter((host) => (named.length > 0 ? named.includes(host.name) : isChosen(host)));
  const clients = HOOKLESS_CLIENTS.filter(({ name }) => named.includes(name));

  if (options.global) return initGlobal(site, hosts, clients, options);

  const drafts = new Drafts(site.root);
  const forReview = draftReviewMode(site, drafts, options.review);
  for (const host of hosts) draftHost(host, site, drafts, "project", remove);
  if (!remove) draftLeftOut(site, drafts, true);
  for (const client of clients) draftClient(client, site, drafts, remove);
  // Git's part serves every host, so it goes only with the last.
  const touchesGit = !remove || !HOSTS.some((host) => isSetUp(host, site, drafts, "project"));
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

  const above = site.settings.leftOut;
  const chosen = [...hosts, ...clients];
  const next = [
    hosts.length > 0 && pathStep(site),
    chosen.length === 0 && noHost("ccx init"),
    above &&
      above !== realpathSync.native(site.root) &&
      `${above} is left out, and this project with it. Take it out of ${leftOutFile(site.settings.home)}.`,
    ...chosen.map(({ label, approval }) => `${label}: ${approval}`),
    clients.length > 0 &&
      needsEnvFile(site) &&
      `Put your database and classifier variables in ${site.settings.home}/.env.`,
    !findGit(site.root) && "This folder is not in a git repository. If that changes, run ccx init again.",
    forReview,
    ...site.settings.notices,
    foreign && `${foreign} belongs to another tool. Set CCX_CONTEXT_DIR to keep the plan elsewhere.`,
  ];
  return {
    root: site.root,
    global: false,
    leaveOut: false,
    hosts: chosen.map(({ name }) => name),
    dryRun,
    remove,
    changes: [...drafts.changes(), ...(driver ? [driver.change] : [])],
    next: remove ? [] : next.filter((step) => typeof step === "string"),
  };
}

function initGlobal(site: Site, hosts: Host[], clients: HooklessClient[], options: InitOptions): InitReport {
  const { dryRun = false, remove = false } = options;
  if (clients[0]) {
    const { label, name } = clients[0];
    throw new CcError("INVALID_USAGE", `${label} names no project, so it needs "ccx init --host ${name}" in each one.`);
  }
  // Hosts keep logins and keys in these files.
  const drafts = new Drafts(site.homeDir, 0o600);
  const forReview = draftReviewMode(site, drafts, options.review);
  for (const host of hosts) draftHost(host, site, drafts, "global", remove);
  if (!dryRun) drafts.write();
  const next = [
    hosts.length > 0 ? pathStep(site) : noHost("ccx init --global"),
    forReview,
    ...hosts.flatMap(({ label, globalApproval }) => (globalApproval ? `${label}: ${globalApproval}` : [])),
    hosts.length > 0 && "Start your hosts again. To keep CC out of a project, run ccx init --leave-out in it.",
  ];
  return {
    ...{ root: site.homeDir, global: true, leaveOut: false, dryRun, remove },
    hosts: hosts.map(({ name }) => name),
    changes: drafts.changes(),
    next: remove ? [] : next.filter((step) => typeof step === "string"),
  };
}

function leaveOut(site: Site, { dryRun = false, remove = false }: InitOptions): InitReport {
  const drafts = new Drafts(site.root, 0o600);
  draftLeftOut(site, drafts, remove);
  if (!dryRun) drafts.write();
  return {
    root: site.root,
    global: false,
    leaveOut: true,
    hosts: [],
    dryRun,
    remove,
    changes: drafts.changes(),
    next: [],
  };
}

function draftLeftOut({ root, settings }: Site, drafts: Drafts, remove: boolean): void {
  const edit = remove ? removeLines : addLines;
  drafts.edit(leftOutFile(settings.home), "folders left out", (text) => edit(text, [realpathSync.native(root)]));
}

function pathStep(site: Site): string | undefined {
  return findCommand("ccx", site) ? undefined : `Put ccx on the PATH, where the hosts look: ${installCommand(site)}`;
}

const noHost = (command: string) => `No agent host was found. Name yours: ${command} --host ${HOST_NAMES.join("|")}`;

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
