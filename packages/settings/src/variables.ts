import { isAbsolute, join } from "node:path";
import { parseEnv } from "node:util";
import { messageOf } from "@cc/base";
import { readText } from "@cc/base/files";
import { CcError } from "@cc/core";
import { type PathBase, toPath } from "./to-path.js";

export type Environment = Readonly<Record<string, string | undefined>>;

/** The variables that decide which database a process opens, and as whom. */
const PLACE_VARIABLES = [
  "CCX_HOME",
  "XDG_STATE_HOME",
  "CCONTEXT_ROOT",
  "CCX_CONTEXT_DIR",
  "CCX_DATABASE_URL",
  "CCX_NAMESPACE",
  "CCX_USER",
] as const;

/** Every variable that CC reads. */
export const VARIABLES = [
  ...PLACE_VARIABLES,
  "CCX_RETAIN_DAYS",
  "CCX_TOKENS_FILE",
  "CCX_DISABLE",
  "CCX_REVIEW",
  "CCX_REVIEW_MODEL",
  "CCX_EMBEDDINGS_URL",
  "CCX_EMBEDDINGS_KEY",
  "CCX_EMBEDDINGS_MODEL",
  "CLASSIFIER_API_URL",
  "CLASSIFIER_API_KEY",
  "CLASSIFIER_MODEL",
  "CLASSIFIER_PROVIDER",
  "CLASSIFIER_TEMPERATURE",
  "CLASSIFIER_TOP_P",
  "CLASSIFIER_MAX_TOKENS",
] as const;

export type Variables = Partial<Record<(typeof VARIABLES)[number], string>>;

/** A line of a settings file that CC cannot use. A `serious` one may have been meant to set a variable of CC's. */
export interface Unread {
  message: string;
  serious: boolean;
}

/** Merges the environment, then `envFile`, then `.env` in CC's home; the first to set a variable wins. */
export function readVariables(env: Environment, envFile: string | undefined, base: PathBase) {
  const named = envFile === undefined ? undefined : readEnvFile(toPath(envFile, base));
  if (envFile !== undefined && !named) {
    throw new CcError("INVALID_SETTING", `There is no file ${toPath(envFile, base)}. Check --env-file.`);
  }
  const given = { ...named?.variables, ...pick(env) };
  const home = given.CCX_HOME ? toPath(given.CCX_HOME, base) : defaultHome(given, env, base);
  // A relative home lies in whichever project is open, and a cloned project must not set a URL.
  const inProject = given.CCX_HOME !== undefined && !isAbsolute(given.CCX_HOME) && !/^(~|file:)/.test(given.CCX_HOME);
  const homeFile = inProject ? undefined : join(home, ".env");
  const stored = homeFile === undefined ? undefined : readEnvFile(homeFile);
  const variables: Variables = { ...stored?.variables, ...given };
  // A file that --env-file names may serve other programs too.
  const unread = [...(named?.unread.filter(({ serious }) => serious) ?? []), ...(stored?.unread ?? [])];
  return { home, homeFile, variables, unread };
}

/** `NAME=value`, also as sh, cmd and PowerShell set a variable. */
const ASSIGNMENT = /^(?:export\s+|set\s+|\$env:)?(\w+)\s*=(.*)$/i;
const OWN_PREFIX = /\b(?:CC_?X|CCONTEXT)_\w*/i;

/** Line by line, since Node's parser loses the variable after a line of spaces. None of ours spans lines. */
function readEnvFile(path: string): { variables: Variables; unread: Unread[] } | undefined {
  let text: string | undefined;
  try {
    text = readText(path);
  } catch (error) {
    return { variables: {}, unread: [{ message: `${path} cannot be read: ${messageOf(error)}`, serious: true }] };
  }
  if (text === undefined) return undefined;
  const values: Record<string, string | undefined> = {};
  const unread: Unread[] = [];
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const line = raw.trim().replace(/^set\s+"(.*)"$/i, "$1");
    const skip = (why: string, serious: boolean) => unread.push({ message: `${path}:${index + 1}: ${why}`, serious });
    const [, typed = "", value = ""] = ASSIGNMENT.exec(line) ?? [];
    const name = VARIABLES.find((known) => known === typed.toUpperCase());
    // Only names are quoted, since a value may be a key.
    if (line.includes("\ufffd")) skip("this line is not UTF-8. Save the file as UTF-8.", name !== undefined);
    else if (name) values[name] = readValue(value);
    else if (typed) skip(`${typed} is no variable of CC's. Correct or remove the line.`, OWN_PREFIX.test(typed));
    else if (!/^(?:$|#)/.test(line)) {
      const meant = OWN_PREFIX.exec(line)?.[0] ?? /\bCLASSIFIER_\w+/i.exec(line)?.[0];
      skip(`this line is not ${meant ?? "NAME"}=value. Correct it, or start it with #.`, meant !== undefined);
    }
  }
  return { variables: pick(values), unread };
}

/** As in a shell, a comment begins only after a space, so a key or a path may hold `#`. */
function readValue(typed: string): string | undefined {
  const value = typed.replace(/(?<=^\s*)[“‘](.*)[”’]/, '"$1"');
  return /^\s*["'`]/.test(value) ? parseEnv(`VALUE=${value.trim()}\n`).VALUE : value.replace(/\s#.*/, "");
}

function pick(source: object): Variables {
  const variables: Variables = {};
  for (const name of VARIABLES) {
    const value: string | undefined = Reflect.get(source, name)?.trim();
    // A host that forwards a variable which is not set may pass its placeholder on.
    if (value && !/^\$(?:\{[\w:-]+\}|[A-Z_]+)$/.test(value)) variables[name] = value;
  }
  return variables;
}

function defaultHome({ XDG_STATE_HOME }: Variables, env: Environment, { homeDir, platform }: PathBase): string {
  if (XDG_STATE_HOME && isAbsolute(XDG_STATE_HOME)) return join(XDG_STATE_HOME, "ccx");
  if (platform === "win32") return join(env.LOCALAPPDATA || join(homeDir, "AppData", "Local"), "ccx");
  if (platform === "darwin") return join(homeDir, "Library", "Application Support", "ccx");
  return join(homeDir, ".local", "state", "ccx");
}
