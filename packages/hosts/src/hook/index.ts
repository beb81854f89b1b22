export { type HookOptions, runHook } from "./run-hook.js";
