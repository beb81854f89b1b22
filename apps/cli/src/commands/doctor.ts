import { doctor, formatDoctor } from "@cc/hosts/doctor";
import { defineCommand } from "../frame/command.js";
import { toggle } from "../frame/flags.js";
import { thisProgram } from "../input/this-program.js";

export const command = defineCommand({
  about: "Check Node, the database, the plan's files, each host's set-up and the classifier. Exits with 1 on a fault.",
  flags: { fix: toggle("Repair what can be repaired, such as ids that collided in a merge.") },
  examples: ["ccx doctor --fix"],
  run: ({ world }, _, { fix }) => doctor({ world, fix, self: thisProgram }),
  show: (report) => formatDoctor(report),
  failed: ({ ok }) => !ok,
});
