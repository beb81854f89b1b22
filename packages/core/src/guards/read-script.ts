// A command line as the commands that it runs, found with a Bash parser.
import { posix } from "node:path";
import { expand } from "brace-expansion";
import { forEachChild, type Command as Node, parse, type Redirection, type SyntaxNode, type Word } from "unbash";
import { isPowerShell, toBash } from "./powershell.js";
import { type Command, programOf, type Shell, scriptsIn, skipWrappers } from "./programs.js";

interface State {
  folder: string;
  folders: string[];
  variables: Map<string, string[]>;
}

const DEEPEST_SCRIPT = 8;
const MOST_EXPANSIONS = 256;
const LONGEST_PATH = 4096;
const ABSOLUTE = /^(?:[\\/~]|[a-z]:)/i;

export const pathFrom = (folder: string, path: string): string =>
  ABSOLUTE.test(path) ? path : posix.join(folder, path.replaceAll("\\", "/"));

function expandWord({ text, value, parts }: Word, { variables }: State): string[] {
  // Nobody escapes a letter, so that is a Windows path.
  const plain = /^[^\s"'$`]*[\w.:*]\\[\w.*][^\s"'$`]*$/.test(text) ? text : value;
  let values = parts?.some(({ type }) => type === "BraceExpansion") ? expand(plain, { max: MOST_EXPANSIONS }) : [plain];
  if (!plain.includes("$") || text.startsWith("'")) return values;
  for (const [whole, name = ""] of [...plain.matchAll(/\$\{?(\w+)\}?/g)].slice(0, 8)) {
    const known = variables.get(name);
    if (!known) continue;
    values = values.flatMap((it) => known.map((one) => it.replace(whole, () => one))).slice(0, MOST_EXPANSIONS);
    values = values.map((it) => it.slice(0, LONGEST_PATH));
  }
  // Outside quotes, a variable's words come apart.
  return /^\$\{?\w+\}?$/.test(text) ? values.flatMap((it) => it.split(" ")) : values;
}

function readRedirects(redirects: readonly Redirection[], state: State): Pick<Command, "outputs" | "input"> {
  const found: Pick<Command, "outputs" | "input"> = { outputs: [] };
  for (const redirect of redirects) {
    if (redirect.type === "HereDoc") found.input = redirect.body.text;
    else if (redirect.type === "HereString") found.input = redirect.target?.value;
    else if (redirect.target && redirect.operator.includes(">")) {
      const isDescriptor = redirect.operator === ">&" && /^[\d-]+$/.test(redirect.target.value);
      if (!isDescriptor) found.outputs.push(...expandWord(redirect.target, state));
    }
  }
  return found;
}

function readCommand({ name, prefix, args, redirects }: Node, state: State): Command {
  const assignments = prefix.filter((part) => part.type === "Assignment");
  const words = [...assignments, ...(name ? [name] : []), ...args].flatMap((part) => {
    if (part.type === "Word") return expandWord(part, state);
    const value = part.value.type === "Word" ? expandWord(part.value, state).join(" ") : "";
    state.variables.set(part.name, [value]);
    return `${part.name}=${value}`;
  });
  return { words, start: skipWrappers(words), folder: state.folder, ...readRedirects(redirects, state) };
}

function changeFolder({ words, start }: Command, state: State): void {
  const program = programOf(words[start]);
  if (/^(?:popd|pop-location)$/.test(program)) state.folder = state.folders.pop() ?? state.folder;
  if (!/^(?:cd|chdir|pushd|sl|(?:set|push)-location)$/.test(program) || state.folder.length > LONGEST_PATH) return;
  const target = words.slice(start + 1).find((word) => !/^(?:-.|\/d$)/i.test(word)) ?? "~";
  const previous = target === "-" ? state.folders.pop() : undefined;
  state.folders.push(state.folder);
  state.folder = previous ?? pathFrom(state.folder, target);
}

function readInto(commands: Command[], script: string, shell: Shell, outer: State, depth: number): void {
  const apart = (state: State): State => ({ ...state, folders: [] });

  function visit(node: SyntaxNode, state: State, source?: Command): void {
    if (node.type === "Pipeline") {
      for (const [at, part] of node.commands.entries()) visit(part, state, at > 0 ? commands.at(-1) : undefined);
      return;
    }
    if (node.type === "For") {
      state.variables.set(node.name.value, node.wordlist?.flatMap((word) => expandWord(word, state)) ?? []);
    }
    if (node.type === "Redirected") {
      commands.push({ words: [], start: 0, folder: state.folder, ...readRedirects(node.redirects, state) });
    }
    const inner = /^(?:Subshell|CommandExpansion|ProcessSubstitution)$/.test(node.type) ? apart(state) : state;
    forEachChild(node, (child) => visit(child, inner));
    if (node.type !== "Command") return;
    const command = { ...readCommand(node, state), source };
    commands.push(command);
    changeFolder(command, state);
    if (depth === DEEPEST_SCRIPT) return;
    for (const nested of scriptsIn(command)) {
      const where = nested.elsewhere ? { ...apart(state), folder: "/dev/elsewhere" } : apart(state);
      readInto(commands, nested.script, nested.shell, where, depth + 1);
    }
  }

  const first = commands.length;
  visit(parse(shell === "bash" ? script : toBash(script)), apart(outer));
  if (shell === "bash" && commands.slice(first).some(({ words, start }) => isPowerShell(words.slice(start)))) {
    commands.length = first;
    readInto(commands, script, "powershell", outer, DEEPEST_SCRIPT - 1);
  }
}

/** In the order in which they run, nested ones included. A line with a cmdlet in it is read as PowerShell. */
export function readScript(script: string, shell: Shell = "bash"): Command[] {
  const commands: Command[] = [];
  const variables = new Map([
    ["HOME", ["~"]],
    ["PWD", ["."]],
  ]);
  readInto(commands, script, shell, { folder: ".", folders: [], variables }, 0);
  return commands;
}
