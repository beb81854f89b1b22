import { CcError } from "@cc/core";
import type { ReviewMode } from "@cc/settings";
import type { Drafts } from "./drafts.js";
import type { Site } from "./site.js";

const SETTING = /^[ \t]*(?:export\s+|set\s+"?|\$env:)?CCX_REVIEW[ \t]*=.*$/gim;

/** Puts the mode into `.env` in CC's home, where it holds for all projects. Returns what the user must still do. */
export function draftReviewMode(site: Site, drafts: Drafts, mode: ReviewMode | undefined): string | undefined {
  if (!mode) return undefined;
  const { settings, env } = site;
  const file = settings.envFile;
  if (!file) {
    throw new CcError(
      "INVALID_SETTING",
      "A relative CCX_HOME lies in the project, which may not choose a reviewer. Make it absolute.",
    );
  }
  if (mode === "api" && !settings.variables.CLASSIFIER_API_URL) {
    throw new CcError("INVALID_SETTING", `Mode api needs an endpoint. Set CLASSIFIER_API_URL in ${file} first.`);
  }
  const line = `CCX_REVIEW=${mode}`;
  drafts.edit(file, `review mode ${mode}`, (text) => {
    if (text.search(SETTING) >= 0) return text.replace(SETTING, line);
    return `${text}${/[^\n]$/.test(text) ? "\n" : ""}${line}\n`;
  });
  const given = env.CCX_REVIEW?.trim().toLowerCase();
  return given && given !== mode ? `Unset CCX_REVIEW in your environment, since it wins over ${file}.` : undefined;
}
