// Renews core's token formats from the rules of Betterleaks: `tsx scripts/derive-token-formats.ts betterleaks.toml`.
// Only formats that are known by their own characters are taken. CC finds labelled values itself.
import { readFileSync, writeFileSync } from "node:fs";

const file = process.argv[2];
if (!file) throw new Error("Name the rule file: config/betterleaks.toml of a Betterleaks release.");

/** Public by design, or found by CC's own patterns. */
const LEFT_OUT =
  /^(?:generic|curl|private-key|jwt$|temporal|workato|flutterwave-public|posthog-project|gitlab-session)/;
const LEADING_BOUNDARY = /^(?:\(\?i\)|\\b|\(\?:\^\|\[.*?[^\\]\]\))+/;
const TRAILING_BOUNDARY = /(?:\\b|\(\?:(?:\\\\\?\['"|\[\^|\[\\x60|\$\|).*\))$/;

/** The literal texts with which a pattern can begin. */
function beginnings(pattern: string): string[] {
  const [whole, choices, literal] = /^(?:\(\?:([\w|-]+)\)|([\w~-]|\\[.$-]))(?![?*+{])/.exec(pattern) ?? [];
  if (!whole) return [""];
  const heads = choices?.split("|") ?? [literal?.at(-1) ?? ""];
  return heads.flatMap((head) => beginnings(pattern.slice(whole.length)).map((rest) => head + rest));
}

const prefixes = new Set<string>();
const shapes = new Set<string>();
for (const rule of readFileSync(file, "utf8").split("\n[[rules]]\n").slice(1)) {
  const [, id = ""] = /^id = "(.*)"/m.exec(rule) ?? [];
  const [, regex = ""] = /^regex = '''(.*)'''/m.exec(rule) ?? [];
  if (LEFT_OUT.test(id) || /^(?:skipReport = true|path = )/m.test(rule)) continue;
  const bare = regex.replace(LEADING_BOUNDARY, "").replace(TRAILING_BOUNDARY, "");
  // A pattern that spans blanks or any character reads a token's surroundings.
  if (/\\s|\(\?:\.\||\(\?P|:\/\/|\\\{|@/.test(bare)) continue;
  const pattern = bare.replace(/^\((?!\?)(.*)\)$/, "$1").replaceAll("[[:alnum:]]", "[A-Za-z0-9]");
  const heads = (/^[^()]*$/.test(pattern) ? pattern.split("|") : [pattern]).flatMap(beginnings);
  const marked = heads.map((head) => /^(?!v\d).{2,}[_.~:-]/.exec(head)?.[0]);
  if (marked.every((head) => head !== undefined)) for (const head of marked) prefixes.add(head);
  else
    shapes.add(
      pattern.replace(/\(\?i\)(.*)|^$/, (_, rest) => rest.replaceAll("a-z", "a-zA-Z")).replace(/\(\?-?i:/g, "(?:"),
    );
}

const shortest = [...prefixes].filter((it) => ![...prefixes].some((other) => other !== it && it.startsWith(other)));
writeFileSync(
  new URL("../packages/core/src/secrets/token-formats.generated.ts", import.meta.url),
  `// Made by scripts/derive-token-formats.ts from the rules of Betterleaks 2.0, the successor of Gitleaks.
// https://github.com/betterleaks/betterleaks. MIT licence: see NOTICE.

/** What providers put before the random part of a token. */
export const PREFIXES = ${JSON.stringify(shortest.sort().join(" "))};

/** Whole tokens that have no such prefix. */
export const SHAPES = ${JSON.stringify([...shapes], null, 2)};
`,
);
