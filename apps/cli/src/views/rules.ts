import type { Rule, RuleEvent } from "@cc/core";
import type { Screen } from "../terminal/screen.js";
import { type Row, styled } from "../terminal/table.js";
import { ACTION_STYLES } from "./changes.js";

export function showRules(rules: Rule[], screen: Screen): string[] {
  return screen.table(rules.flatMap(rowsOf), { header: ["ID", "SCOPE", "STATUS", "FROM", "RULE"] });
}

function rowsOf({ id, scope, status, temporary, origin, text, guard, mayReplace }: Rule): Row[] {
  const active = status === "active";
  const remarks = [
    guard?.paths.length && `denies writing ${guard.paths.join(", ")}`,
    guard?.commands.length && `denies running ${guard.commands.join(", ")}`,
    mayReplace && `may replace ${mayReplace}`,
  ];
  return [
    [
      styled("cyan", id),
      scope,
      styled(active ? "green" : "yellow", active && temporary ? "temporary" : status),
      origin,
      styled(active ? undefined : "dim", text),
    ],
    ...remarks.flatMap((remark) => (remark ? [["", "", "", "", styled("dim", `(${remark})`)]] : [])),
  ];
}

export function showHistory(events: RuleEvent[], screen: Screen): string[] {
  return events.flatMap(({ at, action, id, text, origin, source, quote, by }) => [
    [
      screen.paint("dim", at ? `${at.slice(0, 16).replace("T", " ")} UTC` : "in git"),
      `${screen.paint("cyan", id)} ${screen.paint(ACTION_STYLES[action], action)}${by ? ` by ${by}` : ""}`,
      screen.paint("dim", `(${origin}${source ? `, turn ${source.turn} of session ${source.session}` : ""})`),
    ].join("  "),
    ...screen.table([[`"${text}"`], ...(quote && quote !== text ? [[`because of "${quote}"`]] : [])], { indent: 2 }),
  ]);
}
