export { serveStdio } from "./stdio/serve-stdio.js";
export type { ProjectSettings, SettingsHint, StdioOptions } from "./stdio/types.js";
export type { CallReport } from "./types.js";
