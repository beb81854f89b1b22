export type { CallReport } from "./call-report.js";
export { serveStdio } from "./stdio/serve-stdio.js";
export type { ProjectSettings, SettingsHint, StdioOptions } from "./stdio/types.js";
