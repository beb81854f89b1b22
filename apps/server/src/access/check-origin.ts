import { BlockList, isIP } from "node:net";
import { CcError } from "@cc/core";
import type { MiddlewareHandler } from "hono";

const loopback = new BlockList();
loopback.addSubnet("127.0.0.0", 8);
loopback.addAddress("::1", "ipv6");

export function isLoopback(host: string): boolean {
  const address = host.replace(/^\[(.*)\]$/, "$1");
  const family = isIP(address);
  return family ? loopback.check(address, family === 6 ? "ipv6" : "ipv4") : host.toLowerCase() === "localhost";
}

interface OriginOptions {
  /** Whether the server listens on loopback only. Elsewhere it may go by any name, and tokens guard it. */
  local: boolean;
  /** The names that a proxy gives it. */
  allowedHosts: string[];
}

/** Keeps web pages out: one that rebinds its own name to this machine, and one that sends requests across sites. */
export function checkOrigin({ local, allowedHosts }: OriginOptions): MiddlewareHandler {
  const allowed = new Set(allowedHosts.map(hostnameOf));
  const checksHost = local || allowed.size > 0;

  return (c, next) => {
    const host = parse(`http://${c.req.header("host") ?? ""}`);
    if (!host || (checksHost && !isLoopback(host.hostname) && !allowed.has(host.hostname))) {
      throw new CcError("FOREIGN_HOST", "The server does not go by this Host. Behind a proxy, pass --allow-host NAME.");
    }
    const origin = c.req.header("origin");
    const page = origin === undefined ? undefined : parse(origin);
    const ownPage = page && (page.host === host.host || (allowed.has(page.hostname) && !isLoopback(page.hostname)));
    // A browser sends no Origin with a GET for an image or a frame, but it says where the request is from.
    const embedded = /-site$/.test(c.req.header("sec-fetch-site") ?? "") && !opensBoard(c.req.raw, c.req.path);
    if ((origin !== undefined && !ownPage) || embedded) {
      throw new CcError("FOREIGN_ORIGIN", "Pages of other origins cannot call this server.");
    }
    return next();
  };
}

function opensBoard({ method, headers }: Request, path: string): boolean {
  return method === "GET" && path === "/" && headers.get("sec-fetch-dest") === "document";
}

function hostnameOf(name: string): string {
  const url = parse(name.includes("://") ? name : `http://${name}`);
  if (url) return url.hostname;
  throw new CcError("INVALID_SETTING", `"${name}" is not a host name. Give one such as cc.example.com.`);
}

function parse(url: string): URL | undefined {
  return URL.canParse(url) ? new URL(url) : undefined;
}
