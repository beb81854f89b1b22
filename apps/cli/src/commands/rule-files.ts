import { defineCommand } from "../frame/command.js";
import { chooseSession } from "../input/choose-session.js";
import { count } from "../terminal/phrases.js";

export const importRules = defineCommand({
  about:
    "Make suggestions of the rules in AGENTS.md, CLAUDE.md, GEMINI.md and Cursor's and Copilot's files.\n" +
    "They keep their globs. No brief shows one until you keep it.",
  args: ["[FILE...]"],
  examples: ["ccx rule import"],
  async run(call, [files]) {
    const result = await (await chooseSession(call, undefined)).importRules(files?.map((file) => call.path(file)));
    call.orAdvise(result.files, "This project has no instruction files. Name one to read it.");
    return result;
  },
  show: ({ files }, screen) => [
    ...screen.table(files.map(({ file, found, added }) => [file, count(found, "rule"), `${added} new`])),
    ...(files.some(({ added }) => added > 0)
      ? ["", 'Nothing is in force yet. Settle them with "ccx rule suggestions".']
      : []),
  ],
});

export const exportRules = defineCommand({
  about:
    "Keep the project's rules in a marked block of AGENTS.md, for those without CC.\n" +
    'Nothing else in the file changes. "ccx check" reports a block that is out of date.',
  args: ["[FILE]"],
  examples: ["ccx rule export", "ccx rule export CLAUDE.md"],
  run: async (call, [file]) => (await chooseSession(call, undefined)).exportRules(file && call.path(file)),
  show({ file, rules, changed }) {
    if (changed) return `Wrote ${count(rules, "rule")} to ${file}.`;
    return rules > 0 ? `${file} is up to date.` : 'The project has no rules to export. "ccx rule share ID" makes one.';
  },
});
