// A command's flags and operands, with one name for the short and the long form of a flag.
import { toPosix } from "./powershell.js";
import { programOf } from "./programs.js";

/** `r,R:recursive` gives short forms, `=` marks a flag that takes a value, and `+` joins what one letter stands for. */
const FLAGS: Record<string, string> = {
  git: "C:directory= c:config= git-dir= work-tree= namespace=",
  "git push":
    "f:force d:delete u:set-upstream n:dry-run q:quiet v:verbose o:push-option= force-with-lease no-verify mirror tags",
  "git commit": "a:all m:message= F:file= n:no-verify s:signoff S:gpg-sign q:quiet C:reuse-message= author= amend",
  "git add": "A:all f:force u:update p:patch n:dry-run",
  "git branch": "d:delete D:delete+force f:force m:move M:move+force c:copy C:copy+force r:remotes a:all",
  "git tag": "d:delete f:force a:annotate m:message= s:sign l:list",
  "git checkout": "f:force b:branch= B:branch= p:patch m:merge t:track orphan=",
  "git switch": "f:force c:create= C:force-create= d:detach",
  "git restore": "S:staged W:worktree s:source= p:patch",
  "git reset": "p:patch q:quiet hard soft mixed",
  "git clean": "f:force n:dry-run e:exclude= i:interactive q:quiet",
  "git rm": "f:force r:recursive n:dry-run q:quiet cached",
  "git mv": "f:force n:dry-run",
  "git rebase": "i:interactive x:exec= f:force-rebase X:strategy-option=",
  "git merge": "m:message= s:strategy= X:strategy-option= no-verify",
  "git pull": "r:rebase f:force p:prune",
  "git fetch": "f:force p:prune t:tags",
  "git stash": "u:include-untracked a:all m:message= k:keep-index",
  "git worktree": "f:force",
  "git config": "e:edit l:list global",
  rm: "r,R:recursive f:force d:dir v:verbose no-preserve-root",
  rmdir: "p:parents",
  cp: "r,R:recursive a:archive+recursive f:force n:no-clobber u:update t:target-directory= T:no-target-directory v:verbose",
  mv: "f:force n:no-clobber u:update t:target-directory= T:no-target-directory v:verbose",
  ln: "s:symbolic f:force n:no-dereference t:target-directory= T:no-target-directory",
  install: "d:directory m:mode= o:owner= g:group= t:target-directory=",
  rsync: "r:recursive a:archive+recursive n:dry-run e:rsh= exclude= include= delete",
  mkdir: "p:parents m:mode=",
  touch: "d:date= r:reference= t:time=",
  truncate: "s:size= r:reference=",
  shred: "n:iterations= s:size= u:remove f:force",
  tee: "a:append",
  chmod: "R:recursive",
  chown: "R:recursive",
  chgrp: "R:recursive",
  sed: "i:in-place e:expression= f:file= n:quiet E,r:regexp-extended",
  perl: "i:in-place e,E:expression=",
  sort: "o:output=",
  patch: "i:input= o:output= p:strip= d:directory= R:reverse",
  curl: "o:output= X:request= H:header= d:data= u:user= k:insecure",
  wget: "O:output= P:directory=",
  tar: "x:extract c:create f:file= C:directory=",
  unzip: "d:directory=",
};

export interface Arguments {
  /** With git's subcommand, as in `git push`. */
  program: string;
  /** Long names where they are known, as `--force`, and else as written. A flag that takes no value has "". */
  flags: [name: string, value: string][];
  operands: string[];
  /** How many operands came before `--`, if there is one. */
  dashes?: number;
  /** For git, the folders of `-C`. */
  folders: string[];
}

function tableOf(program: string) {
  return (Object.hasOwn(FLAGS, program) ? FLAGS[program] : undefined)?.split(" ").map((entry) => {
    const [longs = "", shorts = ""] = entry.replace("=", "").split(":").reverse();
    return { shorts: shorts.split(","), longs: longs.split("+"), valued: entry.endsWith("=") };
  });
}

export function readArguments(given: string[]): Arguments {
  const [name, ...words] = toPosix(given);
  const read: Arguments = { program: programOf(name), flags: [], operands: [], folders: [] };
  let table = tableOf(read.program);
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? "";
    if (word === "--" && read.dashes === undefined) read.dashes = read.operands.length;
    else if (!/^-./.test(word) || read.dashes !== undefined) {
      if (read.program !== "git") read.operands.push(word);
      else {
        read.folders = read.flags.filter(([flag]) => flag === "--directory").map(([, folder]) => folder);
        read.program = `git ${word.toLowerCase()}`;
        table = tableOf(read.program);
      }
    } else if (word.startsWith("--") || !table) {
      const [, typed = "", value] = /^([^=]*)(?:=(.*))?$/s.exec(word) ?? [];
      // A long flag may be cut short while it stays the only one.
      const begun = table?.filter(({ longs }) => longs.length === 1 && `--${longs[0]}`.startsWith(typed)) ?? [];
      const known = begun.find(({ longs }) => `--${longs[0]}` === typed) ?? (begun.length === 1 ? begun[0] : undefined);
      read.flags.push([known ? `--${known.longs[0]}` : typed, value ?? (known?.valued ? (words[++at] ?? "") : "")]);
    } else {
      for (let letter = 1; letter < word.length; letter++) {
        const known = table.find(({ shorts }) => shorts.includes(word.charAt(letter)));
        const value = known?.valued ? word.slice(letter + 1) || (words[++at] ?? "") : "";
        for (const flag of known?.longs.map((long) => `--${long}`) ?? [`-${word[letter]}`])
          read.flags.push([flag, value]);
        // What follows sed's -i is the ending of a backup.
        if (known?.valued || (known?.longs[0] === "in-place" && !/^[enEr]+$/.test(word.slice(letter + 1)))) break;
      }
    }
  }
  return read;
}

export const valuesOf = ({ flags }: Arguments, name: string): string[] =>
  flags.filter(([flag]) => flag === `--${name}`).map(([, value]) => value);

export const hasFlag = (read: Arguments, name: string): boolean => valuesOf(read, name).length > 0;
