// One command of a line, and the programs that run other commands.
import type { ToolAction } from "../types.js";

export type Shell = "bash" | "powershell";

export type Action = ToolAction & { cwd?: string; shell?: Shell };

export interface Command {
  /** Without quotes, and with the variables that the line itself sets. */
  words: string[];
  /** Where the program stands, after `A=1`, `sudo` and the like. */
  start: number;
  /** The files that its output goes to. */
  outputs: string[];
  /** Where it runs, from where the line starts. */
  folder: string;
  /** The command before it in a pipeline. */
  source?: Command;
  /** A here-document or here-string. */
  input?: string;
}

/** Without its folder, its letter case and Windows' endings. */
export const programOf = (word = ""): string =>
  word
    .slice(Math.max(word.lastIndexOf("/"), word.lastIndexOf("\\")) + 1)
    .toLowerCase()
    .replace(/\.(?:exe|cmd|bat)$/, "");

/** Programs that run the rest of their words, each with its flags that take a value. */
const WRAPPERS = new Map(
  Object.entries({
    sudo: "-u -g -C -D -h -p --user --group",
    doas: "-u",
    env: "-u -C --unset --chdir",
    xargs: "-I -n -P -L -d -a -E -s",
    timeout: "-k -s --signal --kill-after",
    nice: "-n",
    ionice: "-c -n",
    stdbuf: "-i -o -e",
    time: "-f -o",
    npx: "-p --package",
    exec: "-a",
    bunx: "",
    busybox: "",
    command: "",
    builtin: "",
    nohup: "",
    setsid: "",
    wsl: "",
  }).map(([name, flags]) => [name, flags.split(" ")]),
);

/** The place of the program that does the work. */
export function skipWrappers(words: readonly string[]): number {
  let at = 0;
  for (;;) {
    while (/^\w+=/.test(words[at] ?? "")) at++;
    const program = programOf(words[at]);
    const valued = WRAPPERS.get(program);
    if (!valued || (program === "command" && /^-v$/i.test(words[at + 1] ?? ""))) return at;
    for (at++; words[at]?.startsWith("-"); at++) if (valued.includes(words[at] ?? "")) at++;
    if (program === "timeout") at++;
  }
}

/** The text that a command reads from a here-document, or from an `echo` or `cat` before it. */
export function inputOf({ input, source }: Command): string | undefined {
  if (input !== undefined || !source) return input;
  const [program, ...args] = source.words.slice(source.start);
  return /^(?:echo|printf)$/.test(program ?? "") ? args.filter((arg) => !/^-[ne]+$/.test(arg)).join(" ") : source.input;
}

export interface NestedScript {
  script: string;
  shell: Shell;
  /** On another machine or in a container, so that it changes no file here. */
  elsewhere: boolean;
}

const SHELL = /^(?:(?:ba|z|da|k|a|fi)?sh|su|pwsh|powershell|cmd)$/;
const SSH_VALUED = /^-[bcDEeFIiJLlmOopRSWw]$/;

/** The scripts that a command hands to a shell. */
export function scriptsIn(command: Command): NestedScript[] {
  const [name, ...args] = command.words.slice(command.start);
  const program = programOf(name);
  const elsewhere = /^(?:ssh|docker|docker-compose|podman|kubectl)$/.test(program);
  const as = (script: string | undefined, shell: Shell = "bash") => (script ? [{ script, shell, elsewhere }] : []);
  if (/^(?:eval|watch)$/.test(program)) return as(args.join(" ").replace(/^(?:-\S+ (?:[\d.]+ )?)+/, ""));
  if (/^(?:iex|invoke-expression)$/.test(program)) return as(args.at(-1), "powershell");
  if (program === "ssh") {
    const host = args.findIndex((arg, at) => !arg.startsWith("-") && !SSH_VALUED.test(args[at - 1] ?? ""));
    return as(args.slice(host + 1).join(" ") || inputOf(command));
  }
  if (program === "git") {
    const flag = args.includes("rebase")
      ? /^(?:-x|--exec)$/
      : args.includes("submodule")
        ? /^foreach$/
        : args.includes("bisect")
          ? /^run$/
          : undefined;
    const at = args.findIndex((arg) => flag?.test(arg));
    return at < 0
      ? []
      : as(
          args
            .slice(at + 1)
            .filter((arg) => arg !== "--recursive")
            .join(" "),
        );
  }
  // A shell may also be started by another program, as in `docker exec app sh -c …`.
  const words = [program, ...args];
  const at = /^(?:echo|printf|grep|rg)$/.test(program) ? -1 : words.findIndex((word) => SHELL.test(programOf(word)));
  if (at < 0) return [];
  const rest = words.slice(at + 1);
  const windows = /^(?:pwsh|powershell|cmd)$/.test(programOf(words[at]));
  const flag = rest.findIndex((word) => (windows ? /^(?:-c|-command|\/{1,2}[ck])$/i : /^-[a-z]*c[a-z]*$/).test(word));
  if (flag >= 0)
    return windows
      ? as(rest.slice(flag + 1).join(" "), "powershell")
      : as(rest.slice(flag + 1).find((word) => !word.startsWith("-")));
  return at === 0 && rest.every((word) => word.startsWith("-"))
    ? as(inputOf(command), windows ? "powershell" : "bash")
    : [];
}
