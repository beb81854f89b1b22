import { join } from "node:path";
import { overwriteFile, statOf } from "@cc/base/files";
import { DAILY_CAP, REVIEW_HOSTS } from "@cc/hosts/review";
import type { Settings } from "@cc/settings";
import type { Invocation } from "../frame/invocation.js";
import { confirm } from "./confirm.js";

const OFFER = `A large model tells a lasting rule from a passing remark far better than CC does offline.
CC can have your host's own model read your prompts in the background, with your login. That takes
about 3,000 tokens of your quota for ten prompts, and at most ${DAILY_CAP} requests a day.
"ccx init --review MODE" changes the answer later.
Review with your host's model?`;

/** Asks a person who has chosen no reviewer, once for all projects. */
export async function wantsHostReview({ shell }: Invocation, settings: Settings, hosts: string[]): Promise<boolean> {
  const { home, envFile, variables } = settings;
  const declined = join(home, "review", "declined");
  if (variables.CCX_REVIEW || variables.CLASSIFIER_API_URL || !envFile || statOf(declined)) return false;
  if (!REVIEW_HOSTS.some(({ name }) => hosts.includes(name))) return false;
  if (await confirm(shell, OFFER)) return true;
  overwriteFile(declined, "\n");
  return false;
}
