import type { Command, Group } from "./command.js";
import { commonFlags } from "./flags.js";

/** A command or a group of them. */
export interface Topic {
  name: string;
  summary: string;
  command: Command | Group;
}

/** Each command's words, with its flags. */
const pathsOf = ({ name, command }: Topic) =>
  ("commands" in command ? Object.entries(command.commands) : [["", command] as const]).map(([verb, it]) => ({
    name,
    verb,
    about: it.about.split("\n", 1).join(""),
    flags: Object.entries({ ...it.flags, ...commonFlags }),
  }));

/** A function for bash and zsh. It takes the place in the line, the first two words, the last one and this one. */
function wordsFunction(topics: Topic[]): string[] {
  const paths = topics.flatMap(pathsOf);
  const arm = (pattern: string, words: readonly string[]) => `    ${pattern}) echo '${words.join(" ")}' ;;`;
  return [
    "_ccx_words() {",
    '  case "$1:$2:$3:$4:$5" in',
    arm(
      "1:*",
      topics.map(({ name }) => name),
    ),
    ...paths.flatMap(({ name, verb, flags }) => [
      ...flags.flatMap(([flag, { choices }]) => (choices ? arm(`*:${name}:${verb || "*"}:--${flag}:*`, choices) : [])),
      arm(
        `*:${name}:${verb || "*"}:*:-*`,
        flags.map(([flag]) => `--${flag}`),
      ),
    ]),
    ...topics.flatMap(({ name, command }) =>
      "commands" in command ? arm(`2:${name}:*`, Object.keys(command.commands)) : [],
    ),
    "  esac",
    "}",
  ];
}

const quoted = (text: string) => `'${text.replace(/['\\]/g, "\\$&")}'`;

export const SCRIPTS: Record<string, (topics: Topic[]) => string[]> = {
  bash: (topics) => [
    ...wordsFunction(topics),
    "_ccx() {",
    `  COMPREPLY=($(compgen -W "$(_ccx_words "$COMP_CWORD" "\${COMP_WORDS[1]}" "\${COMP_WORDS[2]}" "$3" "$2")" -- "$2"))`,
    "}",
    "complete -o default -F _ccx ccx",
  ],
  zsh: (topics) => [
    ...wordsFunction(topics),
    "_ccx() {",
    '  compadd -- $(_ccx_words $((CURRENT - 1)) "$words[2]" "$words[3]" "$words[CURRENT-1]" "$words[CURRENT]") || _files',
    "}",
    "(( $+functions[compdef] )) || { autoload -Uz compinit && compinit }",
    "compdef _ccx ccx",
  ],
  fish: (topics) => [
    "function __ccx_in",
    "  set -l words (commandline -opc) '' ''",
    '  test "$words[2]" = "$argv[1]"; and begin; not set -q argv[2]; or test "$words[3]" = "$argv[2]"; end',
    "end",
    ...topics.map(({ name, summary }) => `complete -c ccx -f -n "__ccx_in ''" -a ${name} -d ${quoted(summary)}`),
    ...topics.flatMap(pathsOf).flatMap(({ name, verb, about, flags }) => [
      ...(verb ? [`complete -c ccx -f -n "__ccx_in ${name} ''" -a ${verb} -d ${quoted(about)}`] : []),
      ...flags.map(([flag, { help, placeholder, choices }]) => {
        const value = choices ? ` -x -a '${choices.join(" ")}'` : placeholder ? " -r" : "";
        return `complete -c ccx -n "__ccx_in ${name} ${verb}" -l ${flag}${value} -d ${quoted(help)}`;
      }),
    ]),
  ],
};
