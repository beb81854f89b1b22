export { findGit, findUp } from "./git-folder.js";
export { leftOutFile } from "./left-out.js";
export { markRoot } from "./project-folder.js";
export { pathBase, resolveSettings, type Settings, type SettingsInput, type World } from "./resolve-settings.js";
export { REVIEW_MODES, type ReviewMode } from "./review-mode.js";
export { serviceOptions } from "./service-options.js";
export type { PathBase } from "./to-path.js";
export { type Environment, VARIABLES, type Variables } from "./variables.js";
