// A host that does not trust a project, or has hooks turned off, skips them without a word.
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { readText } from "@cc/base/files";
import { findGit, findUp } from "@cc/settings";
import type { Host } from "../hosts/host.js";
import { type JsonObject, objectOf } from "../json.js";
import { parseJsonFile } from "../setup/edit-json.js";
import { parseTomlFile } from "../setup/edit-toml.js";
import type { Site } from "../setup/site.js";
import { type Finding, fail, warn } from "./finding.js";

/** What in a host's own settings keeps CC's hooks from running. */
export function* hostBlocks(host: Host, site: Site): Generator<Finding> {
  const { root } = site;
  const user = host.userFiles(site);
  if (host.name === "claude") {
    const own = user.hooks;
    const files = [join(root, ".claude/settings.local.json"), join(root, host.hooks.file), own];
    const decisive = files.find((file) => "disableAllHooks" in read(file));
    if (decisive && read(decisive).disableAllHooks)
      yield fail("All hooks are off.", `Remove disableAllHooks from ${decisive}.`);
  }
  if (host.name === "codex") {
    const projects = objectOf(read(user.server).projects);
    const folders = [root, realpathSync(root), join(findGit(root)?.common ?? join(root, ".git"), "..")];
    if (!folders.some((folder) => objectOf(projects[folder]).trust_level === "trusted")) yield untrusted(host);
  }
  if (host.name === "gemini") {
    const trusted = read(join(user.folder, "trustedFolders.json"));
    const nearest = findUp(root, (folder) => folder in trusted);
    if (!nearest || trusted[nearest] === "DO_NOT_TRUST") yield untrusted(host);
  }
}

function untrusted({ approval }: Host): Finding {
  return warn("This project is not trusted yet, so the hooks do not run.", approval);
}

function read(file: string): JsonObject {
  return (file.endsWith(".toml") ? parseTomlFile : parseJsonFile)(readText(file) ?? "", file);
}
