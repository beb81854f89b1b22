import { CcError } from "@cc/core";
import { getConnInfo } from "@hono/node-server/conninfo";
import type { MiddlewareHandler } from "hono";
import type { AppEnv } from "../app-env.js";
import type { Identify, Identity } from "./identities.js";
import { createRateLimiter } from "./rate-limiter.js";

/** One string for a user in a namespace. */
export function keyOf({ namespace, user }: Identity): string {
  return JSON.stringify([namespace, user]);
}

/** Finds out who calls, and bounds how often. Strangers count by address, so they use up nobody's allowance. */
export function authenticate(identify: Identify, perMinute: number): MiddlewareHandler<AppEnv> {
  const limit = createRateLimiter(perMinute);

  return (c, next) => {
    const token = /^bearer +(\S+)$/i.exec(c.req.header("authorization") ?? "")?.[1];
    const identity = identify(token);
    if (identity) c.set("identity", identity);

    const wait = limit(identity ? keyOf(identity) : (getConnInfo(c).remote.address ?? ""));
    if (wait > 0) {
      c.header("Retry-After", String(wait));
      throw new CcError("RATE_LIMITED", `The limit is ${perMinute} requests a minute. Try again in ${wait} s.`);
    }
    if (!identity) {
      c.header("WWW-Authenticate", `Bearer realm="cc"${token ? ', error="invalid_token"' : ""}`);
      const problem = token ? "The server does not know this token" : "The server needs a token";
      throw new CcError("UNAUTHORIZED", `${problem}. Send a valid one as "Authorization: Bearer TOKEN".`);
    }
    return next();
  };
}
