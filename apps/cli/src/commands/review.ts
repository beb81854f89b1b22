import type { Review } from "@cc/core";
import { reviewRecent, reviewStatus, takeUntold } from "@cc/core/review";
import { REVIEW_HOSTS } from "@cc/hosts/review";
import { defineCommand } from "../frame/command.js";
import { choice, text, toggle } from "../frame/flags.js";
import type { Invocation } from "../frame/invocation.js";
import { usageError } from "../frame/usage-error.js";
import { count } from "../terminal/phrases.js";
import type { Screen } from "../terminal/screen.js";
import { showChanges } from "../views/changes.js";

/** A conversation that is still for this long is over, though its host did not say so. */
const IDLE_MS = 30 * 60_000;

/** The conversation that a hook names, and those that ended without one. It stops at the first failure. */
async function reviewInBackground(call: Invocation, named: string | undefined): Promise<undefined> {
  const { waiting } = await reviewStatus(await call.open(), call.user);
  const idle = waiting.filter(({ lastAt }) => Date.now() - Date.parse(lastAt) > IDLE_MS).map(({ session }) => session);
  for (const id of new Set([...(named ? [named] : []), ...idle])) {
    if ((await reviewRecent(await call.session(id))).fallback) return;
  }
}

function showReview({ reviewed, changes, fallback }: Review, screen: Screen): string[] {
  const outcome = changes.length > 0 ? '. "ccx rule withdraw|restore ID" undoes a change.' : ", and changed no rule.";
  const done = reviewed > 0 ? [...showChanges(changes, screen), `Reviewed ${count(reviewed, "prompt")}${outcome}`] : [];
  if (fallback) return [...done, ...screen.wrap(`The reviewer failed, and the prompts wait: ${fallback}`)];
  return reviewed > 0 ? done : ["No prompt waits for a review."];
}

export const command = defineCommand({
  about:
    "Have a large model read the prompts that wait for a review, and correct the rules and the goal.\n" +
    "It needs the mode host or api (ccx init --review MODE), or --host. Exits with 1 if the model fails.",
  flags: {
    session: text("ID", "The session, however old. Default: all, for the last day."),
    host: choice(
      "HOST",
      REVIEW_HOSTS.map(({ name }) => name),
      "Ask this host's model. Default in host mode: the last used.",
    ),
    background: toggle("As the hooks run it: print nothing, and keep to the daily cap."),
  },
  examples: ["ccx review", "ccx review --host claude --session chat-1"],
  async run(call, _, { session, host, background }) {
    const { review: mode } = call.settings;
    if (!host && mode !== "host" && mode !== "api") {
      throw usageError(
        `The review mode is ${mode}, so there is no model to ask. Add --host NAME, or run "ccx init --review host".`,
      );
    }
    call.reviewWith({ host, unasked: background });
    if (background) return reviewInBackground(call, session);
    if (session !== undefined && !(await (await call.session(session)).info())) {
      throw usageError(`There is no session "${session}". "ccx session list" shows them.`);
    }
    const review = await call.operation<Review>("review", { session_id: session });
    // They are shown here, so no hook need tell of them.
    await takeUntold(await call.open(), call.user, session);
    return review;
  },
  show: (review, screen) => (review ? showReview(review, screen) : []),
  failed: (review) => review?.fallback !== undefined,
});
