import type { Change, RuleEvent } from "@cc/core";
import type { Screen, Style } from "../terminal/screen.js";
import { styled } from "../terminal/table.js";

export const ACTION_STYLES: Record<RuleEvent["action"], Style> = {
  added: "green",
  restored: "green",
  kept: "green",
  shared: "green",
  repeated: "dim",
  suggested: "dim",
  passed: "dim",
  dismissed: "yellow",
  unpinned: "yellow",
  disputed: "yellow",
  replaced: "yellow",
  withdrawn: "yellow",
  fulfilled: "yellow",
};

export function showChanges(changes: Change[], screen: Screen): string[] {
  return screen.table(
    changes.map(({ action, kind, scope, id, text }) => [
      styled(ACTION_STYLES[action], action),
      kind === "rule" ? `${scope} rule` : kind.replace("_", " "),
      styled("cyan", id),
      `"${text}"`,
    ]),
  );
}
