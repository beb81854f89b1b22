export { contextMiddleware } from "./context-middleware.js";
export { contextTools } from "./context-tools.js";
