import { homedir, userInfo } from "node:os";
import { join } from "node:path";
import { statOf } from "@cc/base/files";
import { CcError, type ContextOptions } from "@cc/core";
import { findUp } from "./git-folder.js";
import { leftOutBy } from "./left-out.js";
import { earlierStores, MARK, otherProjects, projectFolder } from "./project-folder.js";
import { projectIdentity } from "./project-identity.js";
import { type ReviewMode, reviewMode } from "./review-mode.js";
import { serviceOptions } from "./service-options.js";
import { type PathBase, toPath } from "./to-path.js";
import { type Environment, readVariables, type Variables } from "./variables.js";

/** The process around a call. */
export interface World {
  env: Environment;
  cwd: string;
  /** The user's home folder. @default HOME (USERPROFILE on Windows) in `env`, else the account's */
  homeDir?: string;
  /** @default process.platform */
  platform?: NodeJS.Platform;
  /** From the command line. These win over the variables. */
  flags?: { root?: string; envFile?: string; database?: string; namespace?: string; user?: string };
}

export interface SettingsInput extends World {
  /** The root that the host or MCP client names, as a path or `file://` URL. Ignored unless it is a folder here. */
  hostRoot?: string;
  /** A host wrote `flags.root`, so it may be a sub-folder of the project, like `hostRoot`. @default false */
  flagsFromHost?: boolean;
  /**
   * Leaves out the LLM classifier, embeddings and retention, and makes a faulty line of `.env` a notice, so that none
   * can slow or fail the call. @default false
   */
  minimal?: boolean;
  /** Does not write the project's id into a git folder that has none. @default false */
  readOnly?: boolean;
}

export interface Settings {
  /** For `openContext`. */
  options: ContextOptions & { root: string; directory: string; database: string; queue: string };
  /** CCX_USER, else the account's name. */
  user: string;
  /** CCX_HOME, else the platform's state folder. */
  home: string;
  /** `.env` in `home`, unless that lies in the project and so is not read. */
  envFile?: string;
  review: ReviewMode;
  /** This project's folder under `home`. */
  state: string;
  /** What decided the root. `flag` and `variable` outrank a root that an MCP client names later. */
  rootFrom: "flag" | "variable" | "host" | "search" | "cwd";
  tokensFile?: string;
  /** The folder, this project's or one above it, that the user has left out. */
  leftOut?: string;
  /** CCX_DISABLE or `leftOut`: the hooks do nothing. */
  disabled: boolean;
  /** CC's variables, from all sources. */
  variables: Variables;
  /** What the user should hear of: lines of `.env` that were not used, and an earlier checkout's memory. */
  notices: string[];
}

/** Works out the project, its database and the user. Synchronous, and starts no process. */
export function resolveSettings(input: SettingsInput): Settings {
  const { flags = {} } = input;
  const base = pathBase(input);
  const { home, homeFile, variables, unread } = readVariables(input.env, flags.envFile, base);
  const review = reviewMode(variables);
  if (review.fault) unread.push(review.fault);
  const fault = input.minimal ? undefined : unread.find(({ serious }) => serious);
  if (fault) throw new CcError("INVALID_SETTING", fault.message);
  const directory = variables.CCX_CONTEXT_DIR ?? "context";
  const [root, rootFrom] = findRoot(input, variables, directory, base);
  const leftOut = leftOutBy(home, root);
  const readOnly = input.readOnly === true || leftOut !== undefined;
  const folder = projectFolder(root, home, readOnly);
  const { state } = folder;
  const database = flags.database ?? variables.CCX_DATABASE_URL;
  const namespace = flags.namespace ?? variables.CCX_NAMESPACE;
  const ownFile = join(state, "context.db");
  const address = database ? databaseOf(database, base) : ownFile;
  const isShared = address !== ownFile && address !== ":memory:" && namespace === undefined;
  const offers = database || statOf(ownFile) ? [] : earlierStores(folder).map(offer);
  return {
    options: {
      root,
      directory,
      database: address,
      namespace,
      ...(isShared && { project: projectIdentity(folder, readOnly) }),
      global: /^postgres/i.test(address) ? address : join(home, "global.db"),
      projects: () => [...(address === ":memory:" ? [] : [{ database: address }]), ...otherProjects(state)],
      queue: join(state, "queue"),
      ...(input.minimal ? {} : serviceOptions(variables)),
    },
    user: flags.user ?? variables.CCX_USER ?? accountName(input.env),
    home,
    envFile: homeFile,
    review: review.mode,
    state,
    rootFrom,
    tokensFile: variables.CCX_TOKENS_FILE && toPath(variables.CCX_TOKENS_FILE, base),
    leftOut,
    disabled: leftOut !== undefined || /^(?:1|true|yes|on)$/i.test(variables.CCX_DISABLE ?? ""),
    variables,
    notices: [...unread.map(({ message }) => message), ...offers],
  };
}

const offer = (database: string) =>
  `Another checkout of this project left conversations and rules. To copy them here, run: ccx session import "${database}"`;

export function pathBase({ env, cwd, homeDir, platform = process.platform }: World): PathBase {
  return { cwd, platform, homeDir: homeDir ?? ((platform === "win32" ? env.USERPROFILE : env.HOME) || homedir()) };
}

function findRoot(
  { flags, flagsFromHost, hostRoot, cwd }: SettingsInput,
  variables: Variables,
  directory: string,
  base: PathBase,
): [string, Settings["rootFrom"]] {
  const has = (folder: string, marks: string[]) => marks.some((mark) => statOf(join(folder, mark)));
  const marks = [join(directory, "context.yaml"), join(directory, "cc.yaml"), ".git", join(MARK, "ccx-id")];
  const above = (start: string) => findUp(start, (folder) => has(folder, marks));
  // Higher up, folders of these names are more likely source code than a plan.
  const around = (folder: string) =>
    has(folder, [join(directory, "rules"), join(directory, "tasks")]) ? folder : (above(folder) ?? folder);

  const named = flags?.root?.trim() || variables.CCONTEXT_ROOT;
  if (named) {
    const root = toPath(named, base);
    const byFlag = named === flags?.root?.trim();
    if (statOf(root)?.isDirectory())
      return [byFlag && flagsFromHost ? around(root) : root, byFlag ? "flag" : "variable"];
    throw new CcError("INVALID_ROOT", `${root} is not a folder. Check ${byFlag ? "--root" : "CCONTEXT_ROOT"}.`);
  }
  const offered = localFolder(hostRoot, base);
  if (offered) return [around(offered), "host"];
  const found = above(cwd);
  return found ? [found, "search"] : [cwd, "cwd"];
}

/** A client in a container or on another machine names folders that are not here. */
function localFolder(location: string | undefined, base: PathBase): string | undefined {
  try {
    const path = location?.trim() ? toPath(location, base) : undefined;
    return path && statOf(path)?.isDirectory() ? path : undefined;
  } catch {
    return undefined;
  }
}

function databaseOf(value: string, base: PathBase): string {
  if (value === ":memory:" || /^postgres(?:ql)?:\/\//i.test(value)) return value;
  const scheme = /^(?!file:)([a-z][\w+]{1,20}):\/\//i.exec(value)?.[1];
  if (!scheme) return toPath(value, base);
  throw new CcError(
    "INVALID_SETTING",
    `CC cannot open a ${scheme}:// database. Give a postgres:// URL or a file path.`,
  );
}

// The account comes before USER because some hosts strip a server's environment, and hook and server must agree.
function accountName(env: Environment): string {
  try {
    return userInfo().username;
  } catch {
    return env.USER || env.USERNAME || "user";
  }
}
