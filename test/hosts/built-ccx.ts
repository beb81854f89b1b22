import { fileURLToPath } from "node:url";
import type { Sandbox } from "./sandbox.js";

export const CCX = fileURLToPath(new URL("../../apps/cli/dist/ccx.cjs", import.meta.url));

/** Puts the built command on the sandbox's PATH. */
export function installCcx(box: Sandbox): void {
  box.write("../bin/node", `#!/bin/sh\nexec "${process.execPath}" "$@"\n`, 0o755);
  box.write("../bin/ccx", `#!/bin/sh\nexec "${process.execPath}" "${CCX}" "$@"\n`, 0o755);
}
