import { join, resolve } from "node:path";
import { listFolder } from "@cc/base/files";
import { CcError, openContext } from "@cc/core";
import { gitAttributeLines, gitIgnoreLines } from "@cc/core/internal";
import { findGit, type Settings } from "@cc/settings";
import { runGit } from "../run-git.js";
import type { Drafts, SetupChange } from "./drafts.js";
import { endOfLine } from "./edit-json.js";
import { findCommand, ownScript } from "./find-command.js";
import type { Site } from "./site.js";

const NEW_SETTINGS = "# Random ids keep branches from giving two records the same one.\nids: random\n";

type Project = Pick<Site, "root" | "settings">;

const planFolder = ({ root, settings }: Project) => resolve(root, settings.options.directory);

/** Another tool's `context.yaml`, which must not be given our merge driver. */
export async function foreignPlanFile({ root, settings }: Project): Promise<string | undefined> {
  const cc = await openContext({ root, directory: settings.options.directory });
  try {
    return (await cc.project.read()).problems.find(({ kind }) => kind === "foreign")?.file;
  } finally {
    await cc.close();
  }
}

export async function hasPlanFolder(site: Project): Promise<boolean> {
  const isOurs = listFolder(planFolder(site)).some((name) => /^(?:(?:context|cc)\.ya?ml|tasks|rules)$/.test(name));
  return isOurs && !(await foreignPlanFile(site));
}

/** For a server that is set up for all projects, and so also runs in those that never asked for a plan. */
export async function refuseNewPlan(settings: Settings): Promise<void> {
  if (await hasPlanFolder({ root: settings.options.root, settings })) return;
  const fix = 'If the user wants one, they can run "ccx init" here.';
  throw new CcError("FORBIDDEN", `This project has no plan, and CC adds no files to it unasked. ${fix}`);
}

/** The settings of a new plan. An existing one keeps its numbering. */
export function draftPlanSettings(site: Site, drafts: Drafts, remove: boolean): void {
  if (listFolder(planFolder(site)).some((name) => /^(?:context\.ya?ml|cc\.yml|tasks|archive)$/.test(name))) return;
  drafts.edit(join(planFolder(site), "cc.yaml"), "random ids", (text) => {
    if (remove) return text.replaceAll("\r", "") === NEW_SETTINGS ? "" : text;
    return text || NEW_SETTINGS;
  });
}

/** The files in the plan's folder that tell git what to ignore and how to merge. */
export function draftGitFiles(site: Site, drafts: Drafts, remove: boolean): void {
  if (!findGit(site.root)) return;
  const [folder, edit] = [planFolder(site), remove ? removeLines : addLines];
  drafts.edit(join(folder, ".gitignore"), "ignore rules for runtime files", (text) => edit(text, gitIgnoreLines));
  drafts.edit(join(folder, ".gitattributes"), "merge attributes", (text) => edit(text, gitAttributeLines));
}

/** The change that this clone's git config needs, if any. Git never takes a driver from a committed file. */
export function driverChange(site: Site, remove: boolean): { change: SetupChange; apply(): void } | undefined {
  if (!findGit(site.root)) return undefined;
  const config = (args: string[], okCodes?: number[]) =>
    runGit(["config", "--local", ...args], site.root, site.world.env, okCodes);
  const isSet = config(["--get", "merge.ccx.driver"], [0, 1]).trim() !== "";
  if (isSet !== remove) return undefined;
  return {
    change: { file: ".git/config", action: "update", what: "merge driver" },
    apply: () => void config(remove ? ["--remove-section", "merge.ccx"] : ["merge.ccx.driver", driverCommand(site)]),
  };
}

/**
 * A driver that cannot start leaves our side in place with no conflict markers, so git's own merge stands in.
 * The config is not committed, so it may hold a path where `ccx` is not on the PATH.
 */
function driverCommand(site: Site): string {
  const quote = (path: string) => `'${path.replaceAll("'", "'\\''").replaceAll("%", "%%")}'`;
  const [node, script] = [quote(site.self.node), quote(ownScript(site))];
  const [isThere, ccx] = findCommand("ccx", site)
    ? ["command -v ccx >/dev/null", "ccx"]
    : [`test -x ${node} && test -f ${script}`, `${node} ${script}`];
  const byLine = "git merge-file -L ours -L base -L theirs %A %O %B";
  return `if ${isThere}; then ${ccx} merge-driver %O %A %B %P; else ${byLine}; fi`;
}

export function addLines(text: string, lines: readonly string[]): string {
  const present = new Set(text.split("\n").map((line) => line.trim()));
  const added = lines.filter((line) => !present.has(line)).map((line) => line + endOfLine(text));
  return added.length > 0 && /[^\n]$/.test(text) ? text + endOfLine(text) + added.join("") : text + added.join("");
}

export function removeLines(text: string, lines: readonly string[]): string {
  return text
    .split(/(?<=\n)/)
    .filter((line) => !lines.includes(line.trim()))
    .join("");
}
