import { CcError } from "@cc/core";
import { isLoopback } from "./access/check-origin.js";
import { localIdentity, singleToken, tokensFromFile } from "./access/identities.js";
import { newToken } from "./access/token.js";
import { createLog } from "./log.js";
import { type RunningServer, type ServeOptions, startServer } from "./start-server.js";

/** Serves MCP, the JSON API and the board. With `settings.tokensFile`, every caller needs a token. */
export async function serve(options: ServeOptions): Promise<RunningServer> {
  const { settings, host } = options;
  if (settings.tokensFile) {
    return startServer(options, tokensFromFile(settings.tokensFile, settings, createLog(options.log)));
  }
  if (host !== undefined && !isLoopback(host)) {
    throw new CcError(
      "TOKENS_REQUIRED",
      `Other machines can reach "${host}", so callers need tokens. Set CCX_TOKENS_FILE, then run \`ccx serve --add-token USER\`.`,
    );
  }
  const identity = localIdentity(settings);
  return startServer(options, () => identity);
}

/** Serves the local user's board, on loopback and behind a new token. Its `url` carries the token. */
export async function serveBoard(options: Pick<ServeOptions, "settings" | "port" | "log">): Promise<RunningServer> {
  const { settings, port = 0, log } = options;
  const token = newToken();
  const server = await startServer({ settings, port, log }, singleToken(token, localIdentity(settings)));
  // A browser sends no fragment, so the token reaches no log.
  return { ...server, url: `${server.url}/#token=${token}` };
}
