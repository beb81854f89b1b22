// In `host` mode: has `ccx review` read the waiting prompts, in a process that nobody waits for.
import { once } from "node:events";
import { statOf } from "@cc/base/files";
import type { Visit } from "./visit.js";

/** A request's instructions cost about as much as this many prompts. */
const BATCH_PROMPTS = 8;
/** No host says that a compaction is near, but its log grows by about this much between two. */
const LOG_BYTES = 500_000;

/** Cursor and VS Code cannot be run without their window, so their agent is asked instead. */
export const reviewsHeadless = ({ settings, host }: Visit) =>
  settings.review === "host" && host.name !== "cursor" && host.name !== "vscode";

export async function startReview(visit: Visit): Promise<void> {
  const { call, event, host, progress, self, sessionId, settings, world } = visit;
  if (!reviewsHeadless(visit) || call.subagent || !self) return;
  const size = (call.transcript && statOf(call.transcript)?.size) || 0;
  if (event.kind === "prompt") {
    progress.unreviewed ??= { prompts: 0, fromByte: size };
    progress.unreviewed.prompts++;
  }
  if (!progress.unreviewed) return;
  const { prompts, fromByte } = progress.unreviewed;
  const isEnough = event.kind === "answer" && (prompts >= BATCH_PROMPTS || size - fromByte >= LOG_BYTES);
  if (!isEnough && event.kind !== "end" && event.kind !== "compaction" && call.reason !== "compact") return;

  progress.unreviewed = undefined;
  const { envFile } = world.flags ?? {};
  const flags = [`--session=${sessionId}`, `--host=${host.name}`, `--root=${settings.options.root}`];
  const args = [self.script, "review", "--background", ...flags, ...(envFile ? [`--env-file=${envFile}`] : [])];
  const { spawn } = await import("node:child_process");
  const child = spawn(self.node, args, {
    cwd: world.cwd,
    env: world.env,
    detached: true,
    stdio: "ignore",
    windowsHide: true,
  });
  child.unref();
  await once(child, "spawn");
}
