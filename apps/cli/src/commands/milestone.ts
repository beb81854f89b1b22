import type { Milestone } from "@cc/project-context";
import { defineCommand, type Group } from "../frame/command.js";
import { choice, text } from "../frame/flags.js";
import { requireChange } from "../frame/usage-error.js";
import { readPlan } from "../input/read-plan.js";
import type { Screen } from "../terminal/screen.js";
import { styled } from "../terminal/table.js";
import { milestoneRow, withProgress } from "../views/plan.js";

const fields = {
  description: text("TEXT", "What it covers."),
  status: choice("STATUS", ["pending", "active", "done"], "Its status."),
};

function showMilestones(milestones: Milestone[], screen: Screen): string[] {
  const rows = milestones.flatMap((milestone) => {
    const details = [milestone.description, milestone.outcomes && `Outcome: ${milestone.outcomes}`];
    return [milestoneRow(milestone), ...details.flatMap((line) => (line ? [["", "", "", styled("dim", line)]] : []))];
  });
  return screen.table(rows);
}

const show = (milestone: Milestone, screen: Screen) => showMilestones([milestone], screen);

const list = defineCommand({
  about: "List the milestones, with how many of their tasks are done.",
  examples: ["ccx milestone list"],
  async run(call) {
    const { milestones, tasks, archived_tasks = [] } = await readPlan(call, { archived: true });
    const advice = 'No milestones. "ccx milestone add NAME" adds one.';
    return call.orAdvise(withProgress(milestones, [...archived_tasks, ...tasks]), advice);
  },
  show: showMilestones,
});

const add = defineCommand({
  about: "Add a milestone.",
  args: ["NAME..."],
  flags: fields,
  examples: ['ccx milestone add "Payments" --description "Take cards in the shop"'],
  run: (call, [name], flags) => call.edit({ op: "milestone.add", name, ...flags }),
  show,
});

const update = defineCommand({
  about: "Change a milestone.",
  args: ["ID"],
  flags: { name: text("TEXT", "Its name."), ...fields, outcomes: text("TEXT", "What came of it.") },
  examples: ['ccx milestone update M2 --name "Card payments"'],
  run: (call, [id], flags) => call.edit({ op: "milestone.update", milestone_id: id, ...requireChange(flags) }),
  show,
});

const start = defineCommand({
  about: "Mark a milestone active.",
  args: ["ID"],
  examples: ["ccx milestone start M2"],
  run: (call, [id]) => call.edit({ op: "milestone.update", milestone_id: id, status: "active" }),
  show,
});

const done = defineCommand({
  about: "Complete a milestone, and record what came of it.",
  args: ["ID", "[OUTCOMES...]"],
  examples: ['ccx milestone done M2 "Cards work in all three regions"'],
  run: (call, [id, outcomes]) =>
    outcomes === undefined
      ? call.edit({ op: "milestone.update", milestone_id: id, status: "done" })
      : call.edit({ op: "milestone.complete", milestone_id: id, outcomes }),
  show,
});

const remove = defineCommand({
  about: "Remove a milestone. Its tasks stay.",
  args: ["ID"],
  examples: ["ccx milestone remove M2"],
  run: (call, [id]) => call.edit({ op: "milestone.remove", milestone_id: id }),
  show: ({ id }) => `Removed ${id}.`,
});

export const command: Group = {
  about: "A milestone is a stage of the project, which tasks belong to. ID may also be its name.",
  commands: { list, add, update, start, done, remove },
};
