import { isAbsolute, join } from "node:path";
import { parseEnv } from "node:util";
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

/** Merges the environment, then `envFile`, then `.env` in CC's home; the first to set a variable wins. */
export function readVariables(env: Environment, envFile: string | undefined, base: PathBase) {
  const given = { ...(envFile === undefined ? {} : readEnvFile(toPath(envFile, base))), ...pick(env) };
  const home = given.CCX_HOME ? toPath(given.CCX_HOME, base) : defaultHome(given, env, base);
  // A relative home lies in whichever project is open, and a cloned project must not set a URL.
  const inProject = given.CCX_HOME !== undefined && !isAbsolute(given.CCX_HOME) && !/^(~|file:)/.test(given.CCX_HOME);
  const stored = inProject ? undefined : readText(join(home, ".env"));
  const variables: Variables = { ...(stored && parseVariables(stored)), ...given };
  return { home, variables };
}

function readEnvFile(path: string): Variables {
  const text = readText(path);
  if (text === undefined) throw new CcError("INVALID_SETTING", `There is no file ${path}. Check --env-file.`);
  return parseVariables(text);
}

/** Line by line, since Node's parser loses the variable after a line of spaces. None of ours spans lines. */
function parseVariables(text: string): Variables {
  const lines = text.split(/[\r\n]+/).map((line) => line.trim());
  return Object.assign({}, ...lines.filter((line) => /^\w/.test(line)).map((line) => pick(parseEnv(`${line}\n`))));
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
