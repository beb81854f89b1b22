import { findGit } from "@cc/settings";
import { Drafts } from "../setup/drafts.js";
import { draftGitFiles, driverChange, hasPlanFolder } from "../setup/git-setup.js";
import type { Site } from "../setup/site.js";
import { type Finding, ok, warn } from "./finding.js";

export async function* checkGit(site: Site): AsyncGenerator<Finding> {
  if (!findGit(site.root) || !(await hasPlanFolder(site))) return;
  const drafts = new Drafts(site.root);
  draftGitFiles(site, drafts, false);
  const driver = driverChange(site, false);
  const missing = [...drafts.changes(), ...(driver ? [driver.change] : [])].map(({ what }) => what).join("; ");
  if (missing === "") yield ok("The ignore rules and the merge driver are set up.");
  else {
    yield warn(`Not set up in this clone: ${missing}.`, "Run ccx doctor --fix.", () => {
      drafts.write();
      driver?.apply();
      return `Set up: ${missing}.`;
    });
  }
}
