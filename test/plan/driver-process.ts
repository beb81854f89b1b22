// The merge driver as git runs it, without the rest of the command line.
import { mergeFiles } from "@cc/project-context";

const [base = "", ours = "", theirs = "", path] = process.argv.slice(2);
const { clean, messages } = await mergeFiles({ base, ours, theirs, path });
console.error(messages.join("\n"));
process.exitCode = clean ? 0 : 1;
