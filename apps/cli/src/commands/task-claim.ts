import type { ClaimReply } from "@cc/core/operations";
import { defineCommand } from "../frame/command.js";
import { integer, text } from "../frame/flags.js";
import type { Invocation } from "../frame/invocation.js";
import { showTask } from "../views/plan.js";

const agent = text("NAME", "Who holds it. Default: your user name.");

async function claimTask(call: Invocation, agent: string | undefined, input: object): Promise<ClaimReply> {
  const reply = await call.operation<ClaimReply>("claim_task", { agent_id: agent ?? call.user, ...input });
  if (reply.reason && !call.json) call.say(reply.reason);
  return reply;
}

export const claim = defineCommand({
  about: "Take a task, or the next ready one, so that nobody else does.\nExits with 1 when there is none to take.",
  args: ["[ID]"],
  flags: { agent, lease: integer("Seconds until the claim lapses; claim again to renew it. Default: 900.", 1) },
  examples: ["ccx task claim --agent api"],
  run: (call, [task_id], flags) => claimTask(call, flags.agent, { task_id, lease_seconds: flags.lease }),
  show: ({ claimed, task, holder, expires_at }, screen) =>
    claimed && task ? showTask({ ...task, holder, expires_at }, screen) : [],
  failed: ({ claimed }) => !claimed,
});

export const release = defineCommand({
  about: "Give a claimed task back.",
  args: ["ID"],
  flags: { agent },
  examples: ["ccx task release T014 --agent api"],
  run: (call, [task_id], flags) => claimTask(call, flags.agent, { task_id, release: true }),
  show: ({ released, task }) => (released ? `Released ${task?.id}.` : []),
  failed: ({ released }) => !released,
});
