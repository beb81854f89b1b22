import type { SessionReply } from "@cc/core/operations";
import { Time } from "../time.js";

const HOSTS: Record<string, string> = {
  claude: "Claude Code",
  codex: "Codex",
  copilot: "Copilot CLI",
  cursor: "Cursor",
  gemini: "Gemini CLI",
  opencode: "OpenCode",
  qwen: "Qwen Code",
  vscode: "VS Code",
};

export const nameOf = (session?: SessionReply) => session?.goal ?? session?.opening ?? "Empty conversation";

/** A conversation's host and its time, or that of one of its messages. */
export function HostAndTime({ session, at }: { session?: SessionReply; at?: string }) {
  const host = session?.host;
  return (
    <>
      {host && `${Object.hasOwn(HOSTS, host) ? HOSTS[host] : host} · `}
      <Time at={at ?? session?.updated_at ?? ""} />
    </>
  );
}
