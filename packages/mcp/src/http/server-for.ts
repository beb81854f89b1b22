import { createServer } from "../create-server.js";
import type { McpOptions } from "./types.js";

export function serverFor({ cc, caller, tools, onCall }: McpOptions) {
  return createServer({
    tools,
    onCall,
    call: (name, input, hostSession) => cc.call(name, input, { ...caller, session: hostSession ?? caller?.session }),
  });
}
