export type { CallReport } from "../types.js";
export { createSseEndpoint, type SseEndpoint } from "./create-sse-endpoint.js";
export { handleMcpRequest } from "./handle-mcp-request.js";
export type { McpOptions } from "./options.js";
