import type { Reference } from "@cc/project-context";
import { defineCommand, type Group } from "../frame/command.js";
import { text } from "../frame/flags.js";
import { requireChange } from "../frame/usage-error.js";
import { readPlan } from "../input/read-plan.js";
import { firstTtl, keep, newLife, newTtl } from "../input/ttl-flags.js";
import type { Screen } from "../terminal/screen.js";
import { styled } from "../terminal/table.js";
import { ttlCell } from "../views/plan.js";

const show = (references: Reference | Reference[], screen: Screen) =>
  screen.table(
    [references].flat().flatMap((reference) => [
      [styled("cyan", reference.id), ttlCell(reference), reference.url],
      ["", "", styled("dim", reference.note)],
    ]),
  );

const list = defineCommand({
  about: "List the references.",
  examples: ["ccx ref list"],
  run: async (call) =>
    call.orAdvise((await readPlan(call)).references, 'No references. "ccx ref add URL NOTE" adds one.'),
  show,
});

const add = defineCommand({
  about: "Add a link to a page or a file, and say what it is good for.",
  args: ["URL", "NOTE..."],
  flags: { ttl: firstTtl, keep },
  examples: ['ccx ref add docs/payments.md "How refunds are booked"'],
  run: (call, [url, note], life) => call.edit({ op: "reference.add", url, note, ...life }),
  show,
});

const update = defineCommand({
  about: "Change a reference, or renew it.",
  args: ["ID"],
  flags: { url: text("URL", "Where it leads."), note: text("TEXT", "What it is good for."), ttl: newTtl, keep },
  examples: ["ccx ref update R001 --url docs/refunds.md"],
  run: (call, [id], flags) =>
    call.edit({
      op: "reference.update",
      reference_id: id,
      ...requireChange({ ...flags, ...newLife(flags.ttl, flags.keep) }),
    }),
  show,
});

const remove = defineCommand({
  about: "Remove a reference.",
  args: ["ID"],
  examples: ["ccx ref remove R001"],
  run: (call, [id]) => call.edit({ op: "reference.remove", reference_id: id }),
  show: ({ id }) => `Removed ${id}.`,
});

export const command: Group = {
  about: "A reference points agents at a file or a page. It ages like a note.",
  commands: { list, add, update, remove },
};
