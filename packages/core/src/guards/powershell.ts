// PowerShell and cmd.exe, put into the terms of Bash and the POSIX file commands. No small parser reads them.

const CMDLET =
  /^(?:add|clear|copy|export|get|invoke|move|new|out|push|remove|rename|set|tee|test|write|foreach|where)-(?:item|childitem|content|file|location|object|csv|clixml|path|host|output|expression|webrequest|null)$/i;
const WINDOWS_ONLY = /^(?:del|erase|rd|ren|md|copy|move|xcopy|robocopy|ri|ni|mi|cpi|rni|ac|clc|gci|\$[\w:]+=.*)$/i;
const PARAMETER = /^-(?:recurse|force|(?:literal|file)?path|destination|itemtype|value)(?::|$)/i;

/** Whether a command, as Bash reads it, is one of PowerShell's or cmd's. */
export function isPowerShell([program = "", ...args]: readonly string[]): boolean {
  if (CMDLET.test(program) || WINDOWS_ONLY.test(program) || (program.startsWith("$") && args[0] === "=")) return true;
  return (
    /^(?:rm|rmdir|mv|cp|mkdir|sc|tee)$/i.test(program) && args.some((arg) => PARAMETER.test(arg) || /^\/s$/i.test(arg))
  );
}

const PIECE =
  /@(['"])\r?\n([\s\S]*?)(?:\r?\n\1@|$)|'((?:[^']|'')*)'?|"((?:[^"`]|`[\s\S])*)"?|<#[\s\S]*?(?:#>|$)|(?<!\S)#.*|`\r?\n|`(.)|\$(\w+) ?= ?(?=['"])|\$[\w:]+ ?= ?|\[[\w.]*File\]::(?:Write|Append|Delete)\w*\(|\$\{\w+\}|\b(?:if|else|elseif|for|while|do|until|function|select)(?= ?[({])|, *|\*>|(?<![>&])&(?![&>])|[$@]?[({]|[)}\\\r]/gi;

const quote = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

/** Blocks and brackets become separate commands, a backslash becomes a slash, and a backtick escapes. */
export function toBash(script: string): string {
  return script
    .replace(PIECE, (piece, _, here?: string, single?: string, double?: string, escaped?: string, name?: string) => {
      const literal = here ?? single?.replaceAll("''", "'") ?? escaped;
      if (literal !== undefined) return quote(literal);
      if (double !== undefined) return `"${double.replaceAll("\\", "/").replaceAll("`", "\\")}"`;
      if (name !== undefined) return `${name}=`;
      if (piece.startsWith("[")) return "\nSet-Content ";
      if (/^\$\{\w/.test(piece)) return piece;
      const same: Record<string, string> = { "\\": "/", ",": ",", "*>": ">" };
      return same[piece.trim()] ?? (/^[`<#\r]/.test(piece) ? " " : "\n");
    })
    .replace(/\n *\|(?!\|)/g, " |")
    .replace(/\n *;/g, "\n");
}

/** The POSIX command that changes the same files, and the parameters that come without a name, in order. */
const FILE_CMDLETS: [names: RegExp, program: string, positions: string[]][] = [
  [/^(?:remove-item|ri|rm|rmdir|rd|del|erase)$/, "rm", []],
  [/^(?:(?:set|add|clear)-content|out-file|tee-object|export-(?:csv|clixml)|sc|ac|clc|tee)$/, "tee", ["path", "value"]],
  [/^(?:new-item|ni|md|mkdir)$/, "touch", ["path", "value"]],
  [/^(?:copy-item|cpi|cp|copy|xcopy|robocopy)$/, "cp", ["path", "destination"]],
  [/^(?:move-item|mi|mv|move)$/, "mv", ["path", "destination"]],
  [/^(?:rename-item|rni|ren)$/, "mv", ["path", "newname"]],
  [/^(?:get-(?:child)?item|gci)$/, "ls", ["path", "filter"]],
  [/^invoke-webrequest$/, "tee", ["uri"]],
];
const SWITCHES = [
  "recurse",
  "force",
  "append",
  "nonewline",
  "noclobber",
  "notypeinformation",
  "passthru",
  "confirm",
  "whatif",
  "verbose",
  "file",
  "directory",
  "usebasicparsing",
];
const NAMES = ["path", "literalpath", "filepath", "outfile", "destination", "newname", "name", "filter", "include"];

/** A file cmdlet as a POSIX command. Any other command comes back as it is. */
export function toPosix(words: string[]): string[] {
  const [name = "", ...args] = words;
  const [, program, positions] = FILE_CMDLETS.find(([names]) => names.test(name.toLowerCase())) ?? [];
  if (!program || !positions || !isPowerShell(words)) return words;
  const given = new Map<string, string>();
  const loose: string[] = [];
  for (let at = 0; at < args.length; at++) {
    const arg = (args[at] ?? "").replace(/^\/[se]$/i, "-recurse").replace(/^\/[qfy]$/i, "-force");
    const [, typed, joined] = /^-([a-z]+)(?::(.*))?$/i.exec(arg) ?? [];
    if (typed === undefined) {
      loose.push(arg);
      continue;
    }
    // A parameter may be cut short.
    const short = typed.toLowerCase();
    const full =
      [...(short.length > 2 || short === "p" ? NAMES : []), ...SWITCHES].find((it) => it === short) ??
      [...SWITCHES.slice(0, 2), ...NAMES, ...SWITCHES].find((it) => it.startsWith(short)) ??
      short;
    given.set(
      /path$|^outfile$/.test(full) ? "path" : full,
      joined ?? (SWITCHES.includes(full) ? "" : (args[++at] ?? "")),
    );
  }
  if (given.has("whatif")) return words;
  for (const position of positions) if (!given.has(position) && loose[0]) given.set(position, loose.shift() ?? "");
  const paths = [given.get("path") ?? [], program === "rm" ? loose : []].flat().flatMap((list) => list.split(","));
  const inside = given.get("name") ?? given.get("filter") ?? given.get("include");
  const deep = given.has("recurse") && program !== "touch" ? "**/" : "";
  const files = inside ? (paths[0] ? paths : ["."]).map((path) => `${path}/${deep}${inside}`) : paths;
  const renamed = given.has("newname") ? `${paths[0]}/../${given.get("newname")}` : undefined;
  const flags = [given.has("recurse") || name === "robocopy" ? ["-r"] : [], given.has("force") ? ["-f"] : []].flat();
  return [program, ...flags, ...files, ...[renamed ?? given.get("destination") ?? []].flat()];
}
