const SEPARATOR = /&&|\|\||[;|&\n(){}`]|\$\(/;
/** Commands whose arguments are only text. */
const PRINTS = /^(?:echo|printf|grep|rg|ag|man|which)$/;

const wordsOf = (command: string) =>
  command
    .toLowerCase()
    .replace(/["'\\]/g, "")
    .split(/\s+/)
    .filter(Boolean);

/** `*` stands for any text. No backtracking: each piece takes its first place after the one before. */
function matchesWord(pattern: string, word: string): boolean {
  if (!pattern.includes("*")) {
    // Short flags may be grouped and in any order: -rf matches -fr and -rfv.
    const flags = /^-[a-z]{1,4}$/.test(pattern) && /^-[a-z]+$/.test(word);
    return flags
      ? [...pattern].every((flag) => word.includes(flag))
      : word === pattern || word.startsWith(`${pattern}=`);
  }
  const [first = "", ...pieces] = pattern.split("*");
  const last = pieces.pop() ?? "";
  let at = word.startsWith(first) ? first.length : -1;
  for (const piece of pieces) at = at < 0 || !word.includes(piece, at) ? -1 : word.indexOf(piece, at) + piece.length;
  return at >= 0 && word.length - last.length >= at && word.endsWith(last);
}

function matchesWords(pattern: readonly string[], words: readonly string[]): boolean {
  let next = 0;
  for (const word of words) {
    const wanted = pattern[next];
    if (wanted === undefined) break;
    // A program may be called by its path.
    if (matchesWord(wanted, word) || (next === 0 && word.endsWith(`/${wanted}`))) next++;
  }
  return next === pattern.length;
}

/** Whether one command of a command line has the pattern's words, in order. Other words may stand between them. */
export function matchesCommand(pattern: string, line: string): boolean {
  const wanted = wordsOf(pattern).filter((word) => word !== "*");
  if (SEPARATOR.test(pattern)) {
    const spaced = (text: string) => wordsOf(text.replace(/&&|\|\||[;|]/g, " $& ")).filter((word) => word !== "*");
    return matchesWords(spaced(pattern), spaced(line));
  }
  // A commit message that mentions a command does not run it.
  const commands = line
    .replace(/(?<=\s(?:-a?m|--message|--title|--body)[ =])(?:"[^"]*"|'[^']*')/g, "")
    .split(SEPARATOR);
  return commands.map(wordsOf).some((words) => {
    const prints = PRINTS.test(words[0] ?? "") && words[0] !== wanted[0];
    return !prints && matchesWords(wanted, words);
  });
}
