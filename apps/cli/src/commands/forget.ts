import { defineCommand } from "../frame/command.js";
import { integer, text, toggle } from "../frame/flags.js";
import { usageError } from "../frame/usage-error.js";
import { confirmErasingAll } from "../input/confirm.js";
import { count } from "../terminal/phrases.js";

export const command = defineCommand({
  about: "Erase text for good, also from the search index and the database's free pages. The plan is left alone.",
  flags: {
    session: text("ID", "Erase this session."),
    turn: integer("Erase only this turn of the session; the first is 0."),
    all: toggle("Erase all your sessions and personal rules in this project."),
    global: toggle("With --all, also your global rules."),
    yes: toggle("With --all, do not ask first. A script needs it.", "y"),
  },
  examples: ["ccx forget --session checkout --turn 12", "ccx forget --all --yes"],
  async run(call, _, { session, turn, all, global, yes }) {
    if (all && (session !== undefined || turn !== undefined)) throw usageError("Give --session or --all, not both.");
    if (global && !all)
      throw usageError("--global goes with --all. To take one rule out of force: ccx rule withdraw ID");
    if (!all && session === undefined) throw usageError("Say what to erase: --session ID [--turn N], or --all.");
    if (all && !yes) await confirmErasingAll(call.shell, global);
    return (await call.open()).forget({ session, turn, global, user: call.user });
  },
  show: ({ sessions, turns }, _, { turn, global }) =>
    `Erased ${turn === undefined ? `${count(sessions, "session")} with ` : ""}${count(turns, "turn")}${global ? ", and your global rules" : ""}.`,
});
