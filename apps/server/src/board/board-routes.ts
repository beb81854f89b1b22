import { Hono } from "hono";
import { etag } from "hono/etag";
import { secureHeaders } from "hono/secure-headers";
import type { AppEnv } from "../app-env.js";
import type { ContextPool } from "../context-pool.js";
import { readBoard } from "./read-board.js";

const FILES = [
  ["/", "page", "text/html"],
  ["/board/app.js", "script", "text/javascript"],
  ["/board/app.css", "styles", "text/css"],
  ["/board/icon.svg", "icon", "image/svg+xml"],
] as const;

const lockDown = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    styleSrc: ["'self'"],
    imgSrc: ["'self'"],
    connectSrc: ["'self'"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
    // The browser then refuses to parse any string as HTML or script.
    requireTrustedTypesFor: ["'script'"],
    trustedTypes: ["'none'"],
  },
  xFrameOptions: "DENY",
  // Whoever ends TLS in front of the server decides this.
  strictTransportSecurity: false,
});

/** The page and its files. They hold no data, so they need no token. */
export function boardPage(): Hono<AppEnv> {
  const app = new Hono<AppEnv>();
  for (const [path, name, type] of FILES) {
    app.get(path, lockDown, async (c) => {
      const assets = await import("./assets.static.js");
      return c.body(assets[name], 200, { "Content-Type": `${type}; charset=utf-8` });
    });
  }
  return app;
}

/** The page polls this, and so sees every writer: hooks, other replicas, an editor, `git pull`. */
export function boardState(pool: ContextPool): Hono<AppEnv> {
  return new Hono<AppEnv>().get("/board/state", etag(), async (c) => {
    const { identity } = c.var;
    const cc = await pool.open(identity);
    return c.json(await readBoard(cc, identity, c.req.query()));
  });
}
