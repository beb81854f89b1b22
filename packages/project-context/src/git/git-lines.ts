/** Lines for a `.gitignore` inside the plan's folder. `archive/` stays in git. */
export const gitIgnoreLines: readonly string[] = ["/.cc/", "/.ccontext.lock", "/presence.yaml"];

/** Lines for a `.gitattributes` inside the plan's folder. Git merges by line where no `ccx` driver is set up. */
export const gitAttributeLines: readonly string[] = [
  "/context.yaml merge=ccx",
  "/tasks/*.yaml merge=ccx",
  "/archive/**/*.yaml merge=ccx",
  "/retired-ids.txt merge=union",
];
