import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { codeOf, decodeText, messageOf } from "@cc/base";
import { CcError } from "@cc/core";
import { type Document, isNode, isSeq, LineCounter, parseDocument } from "yaml";
import { z } from "zod";
import { hashToken, newToken, type TokenEntry } from "./token.js";

const name = z.string({ error: "must be text" }).trim().min(1, "must not be empty");

const entrySchema = z
  .strictObject({
    user: name,
    namespace: name.optional(),
    root: name.optional(),
    token: name.regex(/^[!-~]{16,}$/, "must be 16 or more ASCII characters with no space").optional(),
    sha256: name.regex(/^[\da-f]{64}$/i, "must be 64 hexadecimal digits").optional(),
  })
  .refine(({ token, sha256 }) => !token !== !sha256, "needs either token or sha256");

// Deleting the last entry leaves `tokens:` with no value, and that must revoke it.
const fileSchema = z.strictObject({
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
  renameSync(draft, file);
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
  const lineOf = (path: PropertyKey[]) => {
    const node = document.getIn(path.slice(0, 2), true);
    return at(isNode(node) ? node.range?.[0] : 0);
  };

  const parsed = fileSchema.safeParse(document.toJS() || { tokens: "" }, { error: describeIssue });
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

function describeIssue({ path = [] }: { path?: PropertyKey[] }): string {
  return path.length ? "may have only user, token, sha256, namespace and root" : "must have one key, tokens";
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
