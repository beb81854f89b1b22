import { messageOf } from "@cc/base";
import { statOf } from "@cc/base/files";
import { openContext } from "@cc/core";
import { reviewStatus } from "@cc/core/review";
import { count } from "../count.js";
import { reviewingHost } from "../review/host-reviewer.js";
import type { Site } from "../setup/site.js";
import { ago, type Finding, fail, ok, warn } from "./finding.js";

export async function* checkReview({ world, settings }: Site): AsyncGenerator<Finding> {
  const { review, options, user } = settings;
  if (review === "off") return yield ok("Mode off: only the offline judge reads your prompts.");
  if (review === "agent") return yield ok("Mode agent: your agent is asked about doubtful statements.");
  if (review === "api") yield ok("Mode api: the model at CLASSIFIER_API_URL reads your prompts.");
  try {
    if (review === "host") yield ok(`Mode host: ${reviewingHost({ world, settings }).host.label} reads your prompts.`);
  } catch (error) {
    yield fail(`Mode host. ${messageOf(error)}`);
  }
  if (!/^postgres/i.test(options.database) && !statOf(options.database)) return;

  const cc = await openContext(options);
  const { waiting, tokens, failure } = await reviewStatus(cc, user).finally(() => cc.close());
  const prompts = waiting.reduce((sum, it) => sum + it.prompts, 0);
  yield ok(`Waiting: ${count(prompts, "prompt")}. Spent in the last seven days: about ${count(tokens, "token")}.`);
  if (failure) {
    yield warn(
      `The last review failed, ${ago(new Date(failure.at))}: ${failure.message}`,
      "Run ccx review to try again.",
    );
  }
}
