import { basename, dirname } from "node:path";
import { fingerprint } from "@cc/base";
import type { ClaimReply } from "@cc/core/operations";
import { findGit } from "@cc/settings";
import { defineCommand } from "../frame/command.js";
import { integer, names, text } from "../frame/flags.js";
import type { Invocation } from "../frame/invocation.js";
import { showTask } from "../views/plan.js";

const NOTHING_TO_CLAIM = 3;

export const agent = text("NAME", "Who you are. Default: your user name, and in a linked worktree its name too.");

export const within = {
  milestone: text("MILESTONE", "Only those of this milestone, by id or name."),
  label: names("TEXT", "Only those with this label."),
};

/** Two worktrees may have folders of one name, so a little of the path's hash goes with it. */
export function defaultAgent({ user, settings }: Invocation): string {
  const git = findGit(settings.options.root);
  const isLinked = git && dirname(git.common) !== git.top;
  return isLinked ? `${user}@${basename(git.top)}-${fingerprint(git.top).slice(-4)}` : user;
}

async function claimTask(call: Invocation, agent: string | undefined, input: object): Promise<ClaimReply> {
  // These hosts tell their agent's shell which conversation it is in.
  const session_id = call.world.env.CLAUDE_CODE_SESSION_ID ?? call.world.env.CODEX_SESSION_ID;
  const request = { agent_id: agent ?? defaultAgent(call), session_id, ...input };
  const reply = await call.operation<ClaimReply>("claim_task", request);
  const advice = reply.reason ?? reply.next_step;
  if (advice && !call.json) call.say(advice);
  return reply;
}

export const claim = defineCommand({
  about:
    "Take a task, or the most urgent ready one, so that nobody else does.\n" +
    "Exits with 3 when there is nothing to claim, and with 1 when the named task cannot be had.",
  args: ["[ID]"],
  flags: { agent, ...within, lease: integer("Seconds without work until the claim lapses. Default: 900.", 1) },
  examples: ["ccx task claim --agent api", "ccx task claim --milestone Payments --label backend"],
  run: (call, [task_id], { agent, milestone, label, lease }) =>
    claimTask(call, agent, { task_id, milestone_id: milestone, label: label.join(), lease_seconds: lease }),
  show: ({ claimed, task }, screen) => (claimed && task ? showTask(task, screen) : []),
  failed: ({ claimed, task }) => !claimed && (task ? true : NOTHING_TO_CLAIM),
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
