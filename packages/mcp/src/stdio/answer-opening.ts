import type { Offer } from "../offer.js";

const REVISIONS_2025 = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"];
const REVISION_2026 = "2026-07-28";
const META = "io.modelcontextprotocol/";

export interface Opening {
  id?: unknown;
  method?: string;
  params?: { protocolVersion?: string; capabilities?: object; clientInfo?: object; _meta?: Record<string, unknown> };
}

/**
 * The result for a request that only asks what the server offers, just as the SDK would give it. A host waits for
 * these before its user can type, and the SDK takes longer to load than all else. Any other request has none.
 */
export function answerOpening({ method = "", params = {} }: Opening, offer: Offer): object | undefined {
  const { serverInfo, instructions, capabilities, lists } = offer;
  const list = Object.hasOwn(lists, method) ? lists[method as keyof typeof lists] : undefined;
  const revision = params._meta?.[`${META}protocolVersion`];
  if (revision === undefined) {
    const { protocolVersion = "" } = params;
    if (method !== "initialize") return list;
    if (!REVISIONS_2025.includes(protocolVersion) || !params.capabilities || !params.clientInfo) return undefined;
    return { protocolVersion, capabilities, serverInfo, instructions };
  }
  if (revision !== REVISION_2026 || !params._meta?.[`${META}clientCapabilities`]) return undefined;
  const result = method === "server/discover" ? { supportedVersions: [revision], capabilities, instructions } : list;
  const _meta = { [`${META}serverInfo`]: serverInfo };
  return result && { ...result, resultType: "complete", ttlMs: 0, cacheScope: "private", _meta };
}
