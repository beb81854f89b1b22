import { messageOf } from "@cc/base";
import type { World } from "@cc/settings";
import { HOSTS } from "../hosts/index.js";
import { type Self, type Site, siteOf } from "../setup/site.js";
import { checkClassifier } from "./check-classifier.js";
import { checkDatabase } from "./check-database.js";
import { checkEmbeddings } from "./check-embeddings.js";
import { checkFaults } from "./check-faults.js";
import { checkGit } from "./check-git.js";
import { checkCommand, checkHost } from "./check-host.js";
import { checkPlan } from "./check-plan.js";
import { checkReview } from "./check-review.js";
import { type DoctorCheck, examine, type Finding, fail, ok, warn } from "./finding.js";

export interface DoctorOptions {
  world: World;
  self: Self;
  /** Mends what needs no decision. It sets up no new host. */
  fix?: boolean;
  /** @default process.versions.node */
  nodeVersion?: string;
}

export interface DoctorReport {
  /** No check failed. Warnings do not count. */
  ok: boolean;
  checks: DoctorCheck[];
}

export async function doctor(options: DoctorOptions): Promise<DoctorReport> {
  const { fix = false, nodeVersion = process.versions.node } = options;
  const checks: DoctorCheck[] = [{ area: "Node", ...checkNode(nodeVersion) }];
  let site: Site;
  try {
    site = siteOf(options.world, options.self);
  } catch (error) {
    return { ok: false, checks: [...checks, { area: "Settings", status: "fail", message: messageOf(error) }] };
  }

  checks.push(...(await examine("Settings", () => checkSettings(site), fix)));
  checks.push(...(await examine("Database", () => checkDatabase(site), fix)));
  checks.push(...(await examine("Plan", () => checkPlan(site), fix)));
  checks.push(...(await examine("Git", () => checkGit(site), fix)));
  checks.push(...(await examine("Command", () => checkCommand(site), fix)));
  const before = checks.length;
  for (const host of HOSTS) checks.push(...(await examine(host.label, () => checkHost(host, site), fix)));
  if (checks.length === before) checks.push({ area: "Hosts", ...warn("None is set up.", "Run ccx init --host NAME") });
  checks.push(...(await examine("Hooks", () => checkFaults(site), fix)));
  checks.push(...(await examine("Classifier", () => checkClassifier(site), fix)));
  checks.push(...(await examine("Review", () => checkReview(site), fix)));
  checks.push(...(await examine("Embeddings", () => checkEmbeddings(site), fix)));
  return { ok: checks.every(({ status }) => status !== "fail"), checks };
}

function checkNode(version: string): Finding {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return ok(version);
  return fail(`${version} is too old.`, "Install Node 20.19 or newer.");
}

function* checkSettings({ root, settings }: Site): Generator<Finding> {
  yield ok(`The project is ${root}.`);
  for (const notice of settings.notices) yield warn(notice);
  const { leftOut } = settings;
  if (leftOut)
    yield warn(`${leftOut} is left out, so the hooks do nothing.`, "Run ccx init --leave-out --remove there.");
  else if (settings.disabled) yield warn("CCX_DISABLE is set, so the hooks do nothing.", "Unset CCX_DISABLE.");
}
