import type { Note } from "@cc/project-context";
import { defineCommand, type Group } from "../frame/command.js";
import { usageError } from "../frame/usage-error.js";
import { textOrStdin } from "../input/read-input.js";
import { readPlan } from "../input/read-plan.js";
import { firstTtl, keep, newLife, newTtl } from "../input/ttl-flags.js";
import type { Screen } from "../terminal/screen.js";
import { styled } from "../terminal/table.js";
import { ttlCell } from "../views/plan.js";

const show = (notes: Note | Note[], screen: Screen) =>
  screen.table([notes].flat().map((note) => [styled("cyan", note.id), ttlCell(note), note.content]));

const list = defineCommand({
  about: "List the notes. Reading them here does not age them.",
  examples: ["ccx note list"],
  run: async (call) => call.orAdvise((await readPlan(call)).notes, 'No notes. "ccx note add TEXT" adds one.'),
  show,
});

const add = defineCommand({
  about: "Add a note. With no TEXT, reads it from stdin.",
  args: ["[TEXT...]"],
  flags: { ttl: firstTtl, keep },
  examples: ['ccx note add "Polling the provider hits its rate limit" --ttl 60'],
  run: async (call, [typed], life) => call.edit({ op: "note.add", content: await textOrStdin(call, typed), ...life }),
  show,
});

const update = defineCommand({
  about: "Change a note's text, or renew it. One that has aged out comes back.",
  args: ["ID", "[TEXT...]"],
  flags: { ttl: newTtl, keep },
  examples: ["ccx note update N003 --ttl 100"],
  run(call, [id, content], { ttl, keep }) {
    if (content === undefined && ttl === undefined && !keep)
      throw usageError("Say what to change: TEXT, --ttl or --keep.");
    return call.edit({ op: "note.update", note_id: id, content, ...newLife(ttl, keep) });
  },
  show,
});

const remove = defineCommand({
  about: "Remove a note.",
  args: ["ID"],
  examples: ["ccx note remove N003"],
  run: (call, [id]) => call.edit({ op: "note.remove", note_id: id }),
  show: ({ id }) => `Removed ${id}.`,
});

export const command: Group = {
  about: "A note is a lesson or a decision for everyone on the project. Once its ttl runs out, only recall finds it.",
  commands: { list, add, update, remove },
};
