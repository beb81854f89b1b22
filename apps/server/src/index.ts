export { type AddTokenOptions, addToken } from "./access/tokens-file.js";
export { clientSettings } from "./client-settings.js";
export { closeOnSignal } from "./close-on-signal.js";
export { openInBrowser } from "./open-in-browser.js";
export { serve, serveBoard } from "./serve.js";
export type { RunningServer, ServeOptions } from "./start-server.js";
