import { messageOf } from "@cc/base";
import { formatInit, HOST_NAMES, type InitReport, init } from "@cc/hosts/setup";
import { REVIEW_MODES, resolveSettings } from "@cc/settings";
import { defineCommand } from "../frame/command.js";
import { choice, names, toggle } from "../frame/flags.js";
import { isTerminal } from "../input/confirm.js";
import { offerLearning } from "../input/offer-learning.js";
import { wantsHostReview } from "../input/offer-review.js";
import { thisProgram } from "../input/this-program.js";
import { type Lesson, showLesson } from "./learn.js";

export const command = defineCommand({
  about:
    "Register the MCP server and the hooks with your agent hosts, and set up git's ignore rules and merge driver.\n" +
    "It keeps your other settings, and is safe to repeat.",
  flags: {
    host: { ...names("HOST", "The host to set up. Default: those found in use."), choices: HOST_NAMES },
    global: toggle("Set up your hosts once for all projects, in their user settings."),
    review: choice("MODE", REVIEW_MODES, "Who gives a second opinion on your prompts, in all projects."),
    "leave-out": toggle("Turn CC off in this project, however it is set up."),
    "dry-run": toggle("Say what would change, and change nothing."),
    remove: toggle("Take out what init added. Your conversations and the plan stay."),
  },
  examples: ["ccx init", "ccx init --global", "ccx init --review host", "ccx init --host claude --dry-run"],
  async run(
    call,
    _,
    { host, global, review, "leave-out": leaveOut, "dry-run": dryRun, remove },
  ): Promise<InitReport & { lesson?: Lesson }> {
    const { world } = call;
    const options = { world, hosts: host.length > 0 ? host : undefined, global, leaveOut, remove, self: thisProgram };
    const mayAsk = isTerminal(call.shell) && !(call.json || dryRun || remove || leaveOut);
    if (mayAsk && !review) {
      const { hosts } = await init({ ...options, dryRun: true });
      if (await wantsHostReview(call, resolveSettings({ ...world, minimal: true, readOnly: true }), hosts))
        review = "host";
    }
    const report = await init({ ...options, review, dryRun });
    if (dryRun || remove || leaveOut) return report;
    const { lesson, step } = await offerLearning(call, mayAsk).catch((error) => ({
      lesson: undefined,
      step: `Run ccx learn once this is mended: ${messageOf(error)}`,
    }));
    return { ...report, next: step ? [...report.next, step] : report.next, lesson };
  },
  show: ({ lesson, ...report }, screen) => [formatInit(report), ...(lesson ? ["", ...showLesson(lesson, screen)] : [])],
});
