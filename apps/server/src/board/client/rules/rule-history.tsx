import type { RuleEvent } from "@cc/core";
import type { RuleReply } from "@cc/core/operations";
import { useEffect, useState } from "preact/hooks";
import { call, messageOf } from "../api.js";
import { Time } from "../time.js";
import { linkTo } from "../use-route.js";

const VERBS: Record<RuleEvent["action"], string> = {
  added: "Added",
  repeated: "Said again",
  replaced: "Replaced",
  withdrawn: "Withdrawn",
  fulfilled: "Fulfilled",
  restored: "Restored",
  kept: "Kept for good",
  shared: "Shared",
  unpinned: "Found to be no rule",
  disputed: "Contradicted",
  suggested: "Suggested",
  passed: "Found to be passing",
  dismissed: "Dismissed",
};

/** What happened to a rule, and to those before and after it, with the words that caused each step. */
export function RuleHistory({ rule, session }: { rule: RuleReply; session?: string }) {
  const [history, setHistory] = useState<RuleEvent[] | string>();

  useEffect(() => {
    let current = true;
    call<{ events: RuleEvent[] }>("explain_rule", { id: rule.id, session_id: session })
      .then(({ events }) => events, messageOf)
      .then((result) => current && setHistory(result));
    return () => {
      current = false;
    };
  }, [rule.id, rule.status, rule.scope, session]);

  if (history === undefined) return null;
  if (typeof history === "string") return <p class="hint">{history}</p>;
  const words = history.map(({ action, quote, text }) => quote ?? (action === "added" ? text : undefined));
  return (
    <ol class="history" aria-label="History">
      {history.map(({ action, id, origin, source, at, by }, index) => (
        <li key={`${id} ${action} ${at}`} data-action={action}>
          <p>
            <strong>{VERBS[action]}</strong> <span class="id">{id}</span>{" "}
            <span class="muted">
              {by && `by ${by} `}· {origin === "agent" && "an agent's doing · "}
              {source && (
                <a href={linkTo({ view: "conversations", id: source.session, turn: source.turn })}>the message</a>
              )}
              {source && " · "}
              {at ? <Time at={at} /> : "in the repository, so git has its history"}
            </span>
          </p>
          {words[index] && words[index] !== words[index - 1] && <blockquote>{words[index]}</blockquote>}
        </li>
      ))}
    </ol>
  );
}
