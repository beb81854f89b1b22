import { defineCommand, type Group } from "../frame/command.js";
import { text } from "../frame/flags.js";
import { usageError } from "../frame/usage-error.js";
import { readInput, textOrStdin } from "../input/read-input.js";
import { readPlan } from "../input/read-plan.js";

/** The commands for one of the plan's two free texts. `example` is what follows `set`. */
export function planText(name: "vision" | "sketch", about: string, example: string): Group {
  const show = defineCommand({
    about: `Print the ${name}.`,
    examples: [`ccx ${name}`],
    async run(call) {
      const current = (await readPlan(call))[name];
      call.orAdvise(current ?? "", `There is no ${name} yet. "ccx ${name} set TEXT" writes one.`);
      return { [name]: current };
    },
    show: (result) => result[name] ?? "",
  });

  const set = defineCommand({
    about: `Replace the ${name}. With no TEXT, reads it from stdin.`,
    args: ["[TEXT...]"],
    flags: { file: text("FILE", "Read it from this file.") },
    examples: [`ccx ${name} set ${example}`],
    async run(call, [typed], { file }) {
      if (typed !== undefined && file !== undefined) throw usageError("Give TEXT or --file, not both.");
      const words = await (file === undefined ? textOrStdin(call, typed) : readInput(call, file));
      return { [name]: (await call.edit({ op: "context.set", [name]: words.replaceAll("\r\n", "\n") }))[name] };
    },
    show: () => `Set the ${name}.`,
  });

  return { about, commands: { show, set }, otherwise: "set" };
}
