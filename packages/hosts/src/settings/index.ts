export { resolveSettings, type Settings, type SettingsInput, type World } from "./resolve-settings.js";
export type { Environment, Variables } from "./variables.js";
