import type { Rule, RuleEvent, Suggestion } from "@cc/core";
import { describeConditions } from "@cc/core/internal";
import type { Screen } from "../terminal/screen.js";
import { type Row, styled } from "../terminal/table.js";
import { ACTION_STYLES } from "./changes.js";

type ListedRule = Rule & { conversation?: { id: string; goal: string | null } };

export function showRules(rules: ListedRule[], screen: Screen): string[] {
  const { id, goal } = rules.find((rule) => rule.conversation)?.conversation ?? {};
  const whose = id ? [[styled("dim", `Session rules are those of ${id}${goal ? `: "${goal}"` : "."}`)]] : [];
  return [
    ...screen.table(rules.flatMap(rowsOf), { header: ["ID", "SCOPE", "STATUS", "FROM", "RULE"] }),
    ...screen.table(whose, { clip: true }),
  ];
}

function rowsOf(rule: Rule): Row[] {
  const { id, scope, status, temporary, origin, text, guard, mayReplace, contradicts } = rule;
  const active = status === "active";
  const remarks = [
    ...describeConditions(rule),
    guard?.paths.length && `denies writing ${guard.paths.join(", ")}`,
    guard?.commands.length && `denies running ${guard.commands.join(", ")}`,
    mayReplace && `may replace ${mayReplace}`,
    contradicts && `contradicts ${contradicts}`,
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

export function showSuggestions(suggestions: Suggestion[], screen: Screen): string[] {
  const rows = suggestions.map(({ id, text, times, said, file }): Row => {
    const sessions = new Set(said.map(({ session }) => session));
    const last = said.at(-1);
    const where =
      sessions.size > 1 ? `${sessions.size} conversations` : (last?.session.slice(0, 12) ?? file?.path ?? "");
    return [styled("cyan", id), `${times}×`, last?.at.slice(0, 10) ?? "", where, text];
  });
  return screen.table(rows, { header: ["ID", "SAID", "LAST", "IN", "WORDS"] });
}

const JUDGES = { offline: "offline judge", reviewer: "reviewer" };

export function showHistory(events: RuleEvent[], screen: Screen): string[] {
  return events.flatMap(({ at, action, id, text, origin, source, quote, by, judge }) => [
    [
      screen.paint("dim", at ? `${at.slice(0, 16).replace("T", " ")} UTC` : "in git"),
      `${screen.paint("cyan", id)} ${screen.paint(ACTION_STYLES[action], action)}${by ? ` by ${by}` : ""}`,
      screen.paint(
        "dim",
        `(${judge ? JUDGES[judge] : origin}${source ? `, turn ${source.turn} of session ${source.session}` : ""})`,
      ),
    ].join("  "),
    ...screen.table([[`"${text}"`], ...(quote && quote !== text ? [[`because of "${quote}"`]] : [])], { indent: 2 }),
  ]);
}
