// An instruction file as the pieces that could each be a rule.
import { stripVTControlCharacters } from "node:util";
import { CcError } from "@cc/base";
import { globFault, splitPatterns } from "@cc/project-context";
import type { Token, Tokens } from "marked";
import { squeezed } from "./block-line.js";
import { blocksOf, findBlock, linesOf } from "./find-block.js";
import { folderOf } from "./instruction-files.js";

export interface Piece {
  /** The file's words, after those of a lead-in without which they would say something else. */
  text: string;
  line: number;
  /** The headings and lead-ins that it stands under. */
  under: string[];
  listed: boolean;
}

/** A list under one of these says what not to do, or what to do only sometimes. */
const GOVERNS =
  /^(?:if|when(?:ever)?|before|after|unless|while|for|in)\s|\b(?:don['’]?ts?|not|never|avoid|forbidden|prohibited|banned|bad|anti-?patterns?|ask first)\b|[❌🚫]|禁止|しない|いけない|不要|不得|避免/iu;
/** Such a heading has both kinds under it. */
const BOTH_WAYS = /\bdo['’]?s?\b.{1,7}\bdon['’]?ts?\b/i;
const SAYS_SO_ITSELF = /^\W*(?:don['’]?t|do not|never|avoid|no)\b/i;

const unquoted = (text: string) => text.trim().replace(/^(["'“‘])(.*)["'”’]$/s, "$2");

/** Cursor writes globs bare, as in `globs: *.ts`, which is no YAML. So the few fields that matter are read by line. */
function globsIn(header: string, name: string): string[] {
  const found = /^(?:globs|applyTo|paths)[ \t]*:(.*(?:\n(?:(?!---)[ \t-].*|\]))*)/im.exec(header);
  if (!found || /^alwaysApply[ \t]*:[ \t]*["']?true/im.test(header)) return [];
  const value = (found[1] ?? "").replace(/[ \t]#[ \t].*/g, "").trim();
  const globs = splitPatterns(value.replace(/^\[(.*)\]$/s, "$1").replace(/^[ \t]*-[ \t]+/gm, ""))
    .flatMap((entry) => splitPatterns(unquoted(entry)))
    .filter((glob) => !/^(?:null|~)$/.test(glob));
  const fault = globFault(globs);
  const line = header.slice(0, found.index).split("\n").length;
  if (fault) throw new CcError("INVALID_INPUT", `${name}:${line}: ${fault.message} ${fault.fix}`);
  return globs.some((glob) => /^(?:\*\*\/)?\*{1,2}$/.test(glob)) && !globs.some((glob) => glob.startsWith("!"))
    ? []
    : globs;
}

const isProse = (token: Token): token is Tokens.Paragraph | Tokens.Text => /^(?:paragraph|text)$/.test(token.type);

function piecesIn(body: string): Piece[] {
  const pieces: Piece[] = [];
  const headings: string[] = [];
  let [cursor, line] = [0, 1];

  function add(raw: string, leads: string[], listed: boolean): void {
    const at = Math.max(cursor, body.indexOf(raw.trim().split("\n", 1).join(""), cursor));
    line += body.slice(cursor, at).split("\n").length - 1;
    cursor = at;
    const own = squeezed(raw.replace(/<!--.{0,2000}?-->/gs, "").replace(/^\[[ x]\] /i, ""));
    const last = headings.at(-1) ?? "";
    const heading = listed && GOVERNS.test(last) && !BOTH_WAYS.test(last) && !SAYS_SO_ITSELF.test(own) ? [last] : [];
    // A lead-in that is no whole sentence, such as "Prefer:", is finished by its items.
    const kept = leads.filter(
      (lead) => GOVERNS.test(lead) || (/[:：]\W{0,2}$/.test(lead) && lead.split(" ").length <= 4),
    );
    const text = [...[...heading, ...kept].map((lead) => lead.replace(/\*\*|__/g, "").replace(/[:：]$/, "")), own].join(
      ": ",
    );
    if (own) pieces.push({ text, line, under: [...headings.filter(Boolean), ...leads], listed });
  }

  function walk(tokens: readonly Token[], leads: string[], listed: boolean): void {
    const blocks = tokens.filter(({ type }) => type !== "space" && type !== "checkbox");
    let lead: string[] = [];
    for (const [at, token] of blocks.entries()) {
      const next = blocks[at + 1];
      if (token.type === "heading") {
        headings.length = token.depth;
        headings[token.depth - 1] = token.text;
      } else if (token.type === "list") {
        for (const item of token.items as Tokens.ListItem[]) walk(item.tokens, [...leads, ...lead], true);
      } else if (token.type === "blockquote") {
        walk(token.tokens ?? [], leads, listed);
      } else if (token.type === "html" && /^<[a-z_-]+>\n/i.test(token.raw)) {
        // Prompts often wrap their Markdown in tags of their own.
        walk(blocksOf(token.raw.replace(/^.*\n/, "")), leads, listed);
      } else if (isProse(token)) {
        const text = token.text.replace(/^<\/?[\w-]+>$|^\[!\w+\]$/gm, "");
        const opens =
          /[:：]\W{0,2}$|^\*\*[^*]+\*\*$/.test(text.trim()) || (listed && text.trim().split(" ").length <= 3);
        if (next?.type === "list" && opens) {
          lead = [squeezed(text)];
          continue;
        }
        const command = opens && next?.type === "code" && !next.text.includes("\n") ? ` \`${next.text}\`` : "";
        // Without bullets, people put each rule on a line of its own. A wrapped line starts small, or ends a long one.
        const parts = listed ? [text] : text.split(/(?<=^.{0,60}|[.!。！])\n(?![\p{Ll}\s(`])/mu);
        for (const [n, part] of parts.entries()) add(n === parts.length - 1 ? part + command : part, leads, listed);
      }
      lead = [];
    }
  }

  walk(blocksOf(body), [], false);
  return pieces;
}

/** `name` is the file's path from the root, which limits a nested file's rules to its folder. */
export function readInstructions(text: string, name: string): { pieces: Piece[]; globs: string[] } {
  // Text copied from a page or a terminal has no-break spaces and colour codes, which hide its lists and headings.
  const lines = linesOf(stripVTControlCharacters(text).replaceAll("\u00a0", " "));
  const { start, end } = findBlock(lines, name) ?? { start: 0, end: -1 };
  const own = lines.map((line, at) => (at >= start && at <= end ? "" : line.trimEnd())).join("\n");
  const header = /^\s*---\n(?=[\w#])(?:.*\n){0,200}?---$/m.exec(own);
  const front = header?.index === 0 && /^\w+[ \t]*:/m.test(header[0]) ? header[0] : "";
  const [folder, globs] = [folderOf(name), globsIn(front, name)];
  const inFolder = (glob: string) => glob.replace(/^!?/, (sign) => sign + folder + (glob.includes("/") ? "" : "**/"));
  return {
    pieces: piecesIn(front.replace(/.+/g, "") + own.slice(front.length)),
    globs: folder ? (globs.length > 0 ? globs.map(inFolder) : [`${folder}**`]) : globs,
  };
}
