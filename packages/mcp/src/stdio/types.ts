import type { Readable, Writable } from "node:stream";
import type { ContextOptions } from "@cc/core";
import type { ToolSet } from "@cc/core/operations";

export interface SettingsHint {
  /** The folder that the host or the client names, as a path or a `file://` URL. */
  hostRoot?: string;
  /** The settings are only being checked, so nothing should be written. */
  readOnly?: boolean;
}

export interface ProjectSettings {
  /** For `openContext`. */
  options: ContextOptions;
  user?: string;
  /** Throws if the tool must not run in this project. */
  admit?(tool: string): Promise<void>;
  /** Faults in the settings that stop nothing. They are logged. */
  notices?: string[];
  /** What decided the root. After `search` or `cwd`, the client is asked for its roots. @default "flag" */
  rootFrom?: "flag" | "variable" | "host" | "search" | "cwd";
}

export interface StdioOptions {
  /** Called at the start, and again for each root that the client offers. */
  settings(hint: SettingsHint): ProjectSettings;
  /** @default "all" */
  tools?: ToolSet;
  /** The process's variables, in which Claude Code names its project and conversation. */
  env?: Readonly<Record<string, string | undefined>>;
  /** Takes a line about each fault that no reply reports. Never write it to stdout. */
  log?: (line: string) => void;
  /** Stops the server as the end of `stdin` does. */
  signal?: AbortSignal;
  /** @default process.stdin */
  stdin?: Readable;
  /** @default process.stdout */
  stdout?: Writable;
}
