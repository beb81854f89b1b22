import type { ConversationReply } from "@cc/core/operations";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { DialogButton } from "../actions.js";
import { call, messageOf } from "../api.js";
import { Button } from "../parts.js";
import { RuleForm } from "../rules/rule-form.js";
import { count } from "../text.js";
import { Time } from "../time.js";
import { EraseMessage } from "./erase.js";

type Said = ConversationReply["messages"][number];

export const SPEAKERS = { user: "You", assistant: "Agent", system: "System", tool: "Tool" } as const;
const KINDS = { rule: "Rule", goal: "Goal", suggestion: "Suggestion" } as const;
/** Characters of an answer that show at first. The user's own words are never cut so short. */
const ANSWER_START = 500;
/** A pasted part that is no longer than this takes less room than its fold would. */
const SHORT_PASTE = 80;

/** What is selected within one message. */
export function selectedWords(): string {
  const selection = getSelection();
  const [start, end] = [selection?.anchorNode, selection?.focusNode].map((node) =>
    (node instanceof Element ? node : node?.parentElement)?.closest(".message"),
  );
  const words = start?.querySelector(".words");
  if (!selection || selection.isCollapsed || !words) return "";
  // A triple click runs on to the start of the next block.
  const range = selection.getRangeAt(0).cloneRange();
  if (!words.contains(range.startContainer)) range.setStart(words, 0);
  if (!words.contains(range.endContainer)) range.setEnd(words, words.childNodes.length);
  return start === end || selection.focusOffset === 0 ? range.toString().trim() : "";
}

export function Message({ message, session, current }: { message: Said; session: string; current: boolean }) {
  const [whole, setWhole] = useState<Said>();
  const [failure, setFailure] = useState<string>();
  const { turn, role, at, length } = message;
  const start = role === "user" || current ? message.text : message.text.slice(0, ANSWER_START).replace(/\p{Cs}$/u, "");
  const shown = whole && length > start.length ? whole : { ...message, text: start };
  const own = partsOf(shown).flatMap(({ start, end, pasted }) => (pasted ? [] : shown.text.slice(start, end)));

  async function showAll() {
    const input = { session_id: session, from: turn, limit: 1, length };
    await call<ConversationReply>("read_conversation", input).then(
      ({ messages }) => setWhole(messages[0]),
      (error) => setFailure(messageOf(error)),
    );
  }

  return (
    <li id={`turn-${turn}`} class="message" data-role={role} data-current={current} tabIndex={-1}>
      <div class="message-head">
        <strong>{SPEAKERS[role]}</strong>
        <small class="grow">
          <Time at={at} />
        </small>
        {role === "user" && length > 0 && (
          <DialogButton look="quiet" dialog={<RuleForm session={session} text={own.join("").trim()} />}>
            Make a rule
          </DialogButton>
        )}
        {length > 0 && (
          <DialogButton
            look="quiet"
            label="Erase message"
            dialog={<EraseMessage session={session} turn={turn} text={message.text} />}
          >
            Erase
          </DialogButton>
        )}
      </div>
      {length > 0 ? <Words message={shown} /> : <p class="hint">Erased.</p>}
      {shown.text.length < length && (
        <Button look="quiet" onClick={showAll}>
          {failure ?? `Show all ${count(length, "character")}`}
        </Button>
      )}
    </li>
  );
}

/** A message's own and pasted parts, in order. */
function partsOf({ text, pasted }: Said) {
  const own = (index: number) => ({
    start: pasted[index - 1]?.end ?? 0,
    end: pasted[index]?.start ?? text.length,
    pasted: false,
  });
  return [...pasted.flatMap((span, index) => [own(index), { ...span, pasted: true }]), own(pasted.length)];
}

function Words({ message }: { message: Said }) {
  return (
    <div class="words prose">
      {partsOf(message).map(({ start, end, pasted }) => {
        const text = message.text.slice(start, end).trim();
        const marked = withMarks(message, start, end);
        const captured = marked.length > 1;
        if (!pasted || captured || (text.length <= SHORT_PASTE && !text.includes("\n"))) return marked;
        return (
          <details key={start} class="pasted">
            <summary>Pasted, {count(text.split("\n").length, "line")}</summary>
            <pre>{text}</pre>
          </details>
        );
      })}
    </div>
  );
}

/** A part of a message, with the words that were captured from it marked. Of two that overlap, the first shows. */
function withMarks({ text, captured }: Said, from: number, until: number): ComponentChildren[] {
  const inForce = ({ status }: Said["captured"][number]) => Number(status === "active");
  const pieces: ComponentChildren[] = [];
  let at = from;
  for (const { id, kind, status, start, end } of captured.toSorted(
    (a, b) => a.start - b.start || inForce(b) - inForce(a),
  )) {
    if (start < at || start >= until) continue;
    const label = status === "active" ? KINDS[kind] : `${KINDS[kind]}, ${status}`;
    pieces.push(
      text.slice(at, start),
      <mark key={id} data-kind={kind} data-status={status} data-label={label}>
        {text.slice(start, Math.min(end, until))}
      </mark>,
    );
    at = Math.min(end, until);
  }
  return [...pieces, text.slice(at, until)];
}
