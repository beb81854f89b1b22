import type { MiddlewareHandler } from "hono";
import { matchedRoutes } from "hono/route";
import type { AppEnv } from "./app-env.js";
import { type Log, logCall } from "./log.js";

/** Load balancers and open boards call these every few seconds, so only their failures are logged. */
const POLLED = new Set(["/healthz", "/board/state"]);

export function logRequests(log: Log): MiddlewareHandler<AppEnv> {
  return async (c, next) => {
    const start = performance.now();
    await next();
    const { status } = c.res;
    // The pattern that matched, since the path itself is the caller's text.
    const route = matchedRoutes(c).find(({ path }) => path !== "/*")?.path ?? "/*";
    if (status < 400 && POLLED.has(route)) return;
    const { identity, operation, failure: error = c.error } = c.var;
    logCall(log, "request", {
      method: c.req.method,
      route,
      operation,
      status,
      ms: performance.now() - start,
      identity,
      error,
    });
  };
}
