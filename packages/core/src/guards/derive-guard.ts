// What a rule's wording plainly forbids. It can be wrong, so such a guard only asks.
// A hook compiles each pattern anew, at up to a millisecond, so a short cue decides whether one is tried at all.

const LONGEST = 600;
const BAN = "(?:don['’]?t|do not|never|must not|mustn['’]?t|stop|avoid|no)(?: ever)?";
const EDIT = "(?:touch|edit|modify|chang|delet|remov|overwrit|writ|alter|mess)(?:e|ing)?(?: (?:to|in|with))?";
const LEAD = "(?:(?:the|any|anything|files?|in|under|inside|our|my) ){0,4}";
const TARGET =
  "[`'\"]?([\\w.*@/-]{2,120})[`'\"]?( ?(?:folder|directory|dir|package|module|フォルダー?|ディレクトリ|配下|以下|目录|文件夹))?";

const PATH_BANS: [cue: RegExp, wording: string][] = [
  [/touch|edit|modify|chang|delet|remov|writ|alter|mess/, `\\b${BAN} ${EDIT} ${LEAD}${TARGET}`],
  [
    /out of|hands off|leave/,
    `\\b(?:stay out of|keep out of|hands off|leave(?=.{1,130} (?:alone|untouched))) ${LEAD}${TARGET}`,
  ],
  [/off.limits|read.only|frozen/, `(?<![\\w.*@/-])${TARGET} (?:is|are) (?:off[- ]limits|read[- ]only|frozen)`],
  [
    /[はをに]/,
    `(?<![\\w.*@/-])${TARGET} ?[はをに]{1,2}(?:絶対に?)?(?:触[られ]|さわら|変更(?:しな|禁止)|編集(?:しな|禁止)|いじら)`,
  ],
  [/[不别禁]/, `(?:不要|别|禁止|不许|不能)(?:修改|改动|改|动|碰|删除?) ?${TARGET}`],
];

const NEGATIVE = /\b(?:don['’]?t|do not|never|must not|stop|avoid|no)\b|ないで|禁止|しない|不要|别|不许|不能/;
const QUOTED_COMMAND = new RegExp(`\\b${BAN} (?:run|use|call|execute)(?:n?ing)? \`([^\`]{2,80})\``, "gi");

/** Bans that people word alike, and the commands that break them. The first that fits counts. */
const COMMAND_BANS: [wording: string, commands: string[]][] = [
  ["force[- ]?push|push (?:--force|-f)|強制プッシュ|强推|强制推送", ["git push --force*", "git push -f"]],
  ["push(?:ing)?(?: \\w+){0,2} to (?:the )?(?:main|master)", ["git push main", "git push master"]],
  ["--no-verify", ["git --no-verify"]],
  ["reset --hard", ["git reset --hard"]],
  ["rm -rf", ["rm -rf"]],
  [
    "(?:git )?commit(?:ting)?(?: or push)?(?= (?:unless|until|without|yet|anything|for me|on your own)|[.!,]|$)|コミット|提交(?=代码|[。，]|$)",
    ["git commit"],
  ],
  ["(?:git )?push(?:ing)?(?= (?:unless|until|without|yet|anything)|[.!,]|$)|プッシュ|推送", ["git push"]],
  ["(?:use |using |run )?npm(?![\\w-])", ["npm"]],
  ["(?:use |using |run )?yarn\\b", ["yarn"]],
  ["(?:use |using |run )?sudo\\b", ["sudo"]],
];

function toGlob(target: string, isFolder: boolean): string | undefined {
  const path = target.replace(/[.]+$/, "").replace(/^\.\//, "");
  if (!isFolder && !/[/*]|\.\w/.test(path)) return undefined;
  const bare = path.replace(/\/$/, "");
  return /^(?:this|that|the|other|same|a|any)$/i.test(bare) || bare === ""
    ? undefined
    : bare.includes("*")
      ? bare
      : `**/${bare.replace(/^\//, "")}`;
}

/** Globs of the files that a rule says to leave alone. */
export function derivePaths(wording: string): string[] {
  const text = wording.slice(0, LONGEST);
  return PATH_BANS.filter(([cue]) => cue.test(text.toLowerCase()))
    .flatMap(([, ban]) => [...text.matchAll(new RegExp(ban, "gi"))])
    .flatMap(([, target = "", folder]) => toGlob(target, folder !== undefined) ?? []);
}

/** The commands that a rule says not to run. */
export function deriveCommands(wording: string): string[] {
  const text = wording.slice(0, LONGEST);
  const lower = text.toLowerCase();
  if (!NEGATIVE.test(lower)) return [];
  const quoted = text.includes("`") ? Array.from(text.matchAll(QUOTED_COMMAND), ([, command = ""]) => command) : [];
  if (quoted.length > 0) return quoted;
  const known = COMMAND_BANS.find(
    ([words]) =>
      new RegExp(words).test(lower) &&
      new RegExp(
        `(?:\\b${BAN} (?:use |run |do |git )?|(?:不要|别|禁止|不许)(?:用|自动|直接)? ?)(?:${words})|(?:${words}) ?[はを]?(?:しないで|使わないで|禁止)`,
      ).test(lower),
  );
  return known?.[1] ?? [];
}
