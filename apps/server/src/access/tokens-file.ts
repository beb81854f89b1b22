import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { codeOf, decodeText, messageOf } from "@cc/base";
import { renameFile } from "@cc/base/files";
import { CcError } from "@cc/core";
import { type Document, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { z } from "zod";
import { hashToken, newToken, type TokenEntry } from "./token.js";

const name = z.string({ error: "must be text" }).trim().min(1, "must not be empty");

const entrySchema = z
  .object({
    user: name,
    namespace: name.optional(),
    root: name.optional(),
    token: name.regex(/^[!-~]{16,}$/, "must be 16 or more ASCII characters with no space").optional(),
    sha256: name.regex(/^[\da-f]{64}$/i, "must be 64 hexadecimal digits").optional(),
  })
  .refine(({ token, sha256 }) => !token !== !sha256, "needs either token or sha256");

// Deleting the last entry leaves `tokens:` with no value, and that must revoke it.
const fileSchema = z.object({
  tokens: z.preprocess((list) => (list === "" ? [] : list), z.array(entrySchema, "must be a list of {user, token}")),
});

export function invalidTokens(file: string, problem: string): CcError {
  return new CcError("INVALID_TOKENS_FILE", `${file}: ${problem}`);
}

export function readTokens(file: string): TokenEntry[] {
  const text = readIfThere(file);
  if (text === undefined) throw invalidTokens(file, "no such file. Make it with `ccx serve --add-token USER`.");
  return parseTokens(file, text).entries;
}

/** The hashes that a file which does not parse still names outside its comments. */
export function hashesIn(file: string): Set<string> {
  const text = readFileSync(file, "latin1")
    .replaceAll("\0", "")
    .replace(/(?:^|\s)#.*/g, "");
  const words = [/[!-~]{16,}/g, /[^\s"',{}[\]]{16,}/g].flatMap((word) => text.match(word) ?? []);
  return new Set(words.flatMap((word) => [word.toLowerCase(), hashToken(word)]));
}

export interface AddTokenOptions {
  file: string;
  user: string;
  /** @default the server's */
  namespace?: string;
  /** The checkout that holds the namespace's plan. */
  root?: string;
}

/** Makes a token and adds its hash to the file. The token itself is stored nowhere. */
export function addToken({ file, ...owner }: AddTokenOptions): string {
  const token = newToken();
  const { document } = parseTokens(file, readIfThere(file) ?? "");
  if (!isSeq(document.get("tokens"))) document.set("tokens", document.createNode([]));
  document.addIn(["tokens"], { ...owner, sha256: hashToken(token) });
  const text = /\.json$/i.test(file) ? `${JSON.stringify(document, null, 2)}\n` : document.toString();
  parseTokens(file, text);

  const draft = `${file}.${process.pid}.tmp`;
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(draft, text, { mode: 0o600 });
  renameFile(draft, file);
  return token;
}

function readIfThere(file: string): string | undefined {
  try {
    return decodeText(readFileSync(file), file);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw invalidTokens(file, `cannot be read (${codeOf(error) ?? messageOf(error)}). Check CCX_TOKENS_FILE.`);
  }
}

// No message quotes the file, because any line of it may hold a token.
function parseTokens(file: string, text: string): { document: Document; entries: TokenEntry[] } {
  const lineCounter = new LineCounter();
  // The failsafe schema reads every value as text, so that a user named 1001 needs no quotes.
  const document: Document = parseDocument(text, { lineCounter, schema: "failsafe", logLevel: "error" });
  const at = (offset = 0) => `${file}:${lineCounter.linePos(offset).line}`;
  const [syntax] = document.errors;
  if (syntax) throw invalidTokens(at(syntax.pos[0]), `not valid YAML or JSON (${syntax.code}). Correct that line.`);
  checkKeys(document, (offset, problem) => invalidTokens(at(offset), problem));
  const lineOf = (path: PropertyKey[]) => {
    const node = document.getIn(path.slice(0, 2), true);
    return at(isNode(node) ? node.range?.[0] : 0);
  };

  const parsed = fileSchema.safeParse(document.toJS() || { tokens: "" }, {
    error: () => "must be a map of keys and values",
  });
  if (!parsed.success) {
    const { path = [], message } = parsed.error.issues[0] ?? {};
    const subject = typeof path.at(-1) === "number" ? "this entry" : String(path.at(-1) ?? "the file");
    throw invalidTokens(lineOf(path), `${subject} ${message}.`);
  }

  const entries: TokenEntry[] = [];
  for (const [index, { token = "", sha256 = hashToken(token), root, ...owner }] of parsed.data.tokens.entries()) {
    const entry = { ...owner, hash: sha256.toLowerCase(), root: root && resolve(dirname(file), root) };
    const problem = clashOf(entry, entries);
    if (problem) throw invalidTokens(lineOf(["tokens", index]), problem);
    entries.push(entry);
  }
  return { document, entries };
}

/** Puts the keys in lower case, and refuses one that is unknown or there twice. */
function checkKeys(document: Document, refuse: (offset: number | undefined, problem: string) => Error): void {
  visit(document, {
    Map(_, map) {
      const known = Object.keys(map === document.contents ? fileSchema.shape : entrySchema.shape);
      const seen = new Set<string>();
      for (const { key } of map.items) {
        if (!isScalar(key)) continue;
        const typed = String(key.value);
        const name = typed.trim().toLowerCase();
        // A token has 16 characters or more.
        const shown = typed.length < 16 ? JSON.stringify(typed) : "this";
        if (!known.includes(name)) throw refuse(key.range?.[0], `${shown} is no known key. Use ${known.join(", ")}.`);
        if (seen.has(name)) throw refuse(key.range?.[0], `${name} is there twice. Start each entry with "- ".`);
        seen.add(name);
        key.value = name;
      }
    },
  });
}

function clashOf(entry: TokenEntry, earlier: TokenEntry[]): string | undefined {
  for (const { hash, namespace, root } of earlier) {
    if (hash === entry.hash) return "an earlier entry has the same token. Give each its own.";
    // Only the server knows which namespace an entry without one is in, and it checks again.
    if (!root || !entry.root || !namespace !== !entry.namespace) continue;
    const sameNamespace = namespace === entry.namespace;
    if (sameNamespace !== (root === entry.root)) {
      return `namespace "${namespace ?? "default"}" already has the root ${root}. Each namespace needs one root of its own.`;
    }
  }
  return undefined;
}
