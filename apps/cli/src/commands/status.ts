import { SUGGESTIONS } from "@cc/core/internal";
import type { PlanReply, SessionReply } from "@cc/core/operations";
import { defineCommand } from "../frame/command.js";
import { DEFAULT_SESSION } from "../input/choose-session.js";
import { withProgress } from "../views/plan.js";
import { type Status, showStatus } from "../views/status.js";

export const command = defineCommand({
  about: "Show the milestones, the open tasks, who is on what, your latest session and what needs attention.",
  examples: ["ccx status"],
  async run(call): Promise<Status> {
    const { archived_tasks = [], ...plan } = await call.operation<PlanReply>("get_plan", { include_archived: true });
    const { sessions } = await call.operation<{ sessions: SessionReply[] }>("find_sessions", { limit: 1 });
    const [session = null] = sessions;
    const current = await call.session(session?.id ?? DEFAULT_SESSION);
    return {
      root: call.settings.options.root,
      ...plan,
      milestones: withProgress(plan.milestones, [...archived_tasks, ...plan.tasks]),
      archived: archived_tasks.filter(({ cancelled }) => !cancelled).length,
      session,
      rules: await current.rules(),
      suggestions: (await current.suggestions({ limit: SUGGESTIONS.limit.max })).length,
    };
  },
  show: showStatus,
});
