import { CcError } from "@cc/core";
import { isLoopback } from "./access/check-origin.js";
import { localIdentity, singleToken, tokensFromFile } from "./access/identities.js";
import { type OwnerToken, ownerToken } from "./access/owner-token.js";
import { newToken } from "./access/token.js";
import { createLog } from "./log.js";
import { type RunningServer, type ServeOptions, startServer } from "./start-server.js";

/** Serves MCP, the JSON API and the board, to the holders of `settings.tokensFile`'s tokens, or else of `owner`'s. */
export async function serve(options: ServeOptions): Promise<RunningServer & { owner?: OwnerToken }> {
  const { settings, host, noToken } = options;
  if (settings.tokensFile) {
    if (noToken) throw new CcError("INVALID_SETTING", "CCX_TOKENS_FILE is set. Unset it, or leave --no-token out.");
    // Such a token is for one namespace, so it reaches nothing that spans projects.
    const confined = { ...settings, options: { ...settings.options, global: undefined, projects: undefined } };
    return startServer(
      { ...options, settings: confined },
      tokensFromFile(settings.tokensFile, settings, createLog(options.log)),
    );
  }
  if (host !== undefined && !isLoopback(host)) {
    throw new CcError(
      "TOKENS_REQUIRED",
      `Other machines can reach "${host}", so each caller needs a token. Set CCX_TOKENS_FILE, then run \`ccx serve --add-token USER\`.`,
    );
  }
  const identity = localIdentity(settings);
  if (noToken) return startServer(options, () => identity);
  const owner = ownerToken(settings.state);
  return { ...(await startServer(options, singleToken(owner.token, identity))), owner };
}

/** Serves the local user's board, on loopback and behind a new token. Its `url` carries the token. */
export async function serveBoard(options: Pick<ServeOptions, "settings" | "port" | "log">): Promise<RunningServer> {
  const { settings, port = 0, log } = options;
  const token = newToken();
  const server = await startServer({ settings, port, log }, singleToken(token, localIdentity(settings)));
  // A browser sends no fragment, so the token reaches no log.
  return { ...server, url: `${server.url}/#token=${token}` };
}
