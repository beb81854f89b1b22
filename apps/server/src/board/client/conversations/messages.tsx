import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Conversation } from "../../board-state.js";
import { DialogButton } from "../actions.js";
import { Section } from "../parts.js";
import { RuleForm } from "../rules/rule-form.js";
import { quote } from "../text.js";
import { linkTo } from "../use-route.js";
import { Message, selectedWords } from "./message.js";

/** How many messages `read_conversation` gives at a time. */
export const PAGE = 50;
/** Pixels from the end within which the reader counts as following the conversation. */
const FOLLOWING = 40;

export function Messages({ conversation, turn }: { conversation: Conversation; turn?: number }) {
  const { session, messages, from } = conversation;
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const [selected, setSelected] = useState("");
  const end = from + messages.length;
  const target = turn !== undefined && turn >= from && turn < end ? turn : undefined;

  useLayoutEffect(() => {
    const message = document.getElementById(`turn-${target}`);
    following.current = turn === undefined;
    if (!message) return;
    scroller.current?.scrollTo({ top: message.offsetTop - 80 });
    message.focus({ preventScroll: true });
  }, [turn, target, target !== undefined && from]);

  useLayoutEffect(() => {
    if (following.current && !selectedWords()) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }, [end, turn]);

  useEffect(() => {
    const follow = () => setSelected(selectedWords());
    document.addEventListener("selectionchange", follow);
    return () => document.removeEventListener("selectionchange", follow);
  }, []);

  const to = (turn?: number) => linkTo({ view: "conversations", id: session.id, turn });
  const range = session.turns > messages.length && (
    <small class="paging">
      {from > 0 && <a href={to(0)}>First</a>}
      {`${(from + 1).toLocaleString("en")}–${end.toLocaleString("en")} of ${session.turns.toLocaleString("en")}`}
      {end < session.turns && <a href={to()}>Latest</a>}
    </small>
  );
  return (
    <Section title="Messages" class="transcript" tools={range}>
      <div
        ref={scroller}
        class="panel messages"
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          following.current = turn === undefined && scrollHeight - scrollTop - clientHeight < FOLLOWING;
        }}
      >
        {from > 0 && (
          <a class="more" href={to(from - 1)}>
            Earlier messages
          </a>
        )}
        <ol>
          {messages.map((message) => (
            <Message key={message.turn} message={message} session={session.id} current={message.turn === target} />
          ))}
        </ol>
        {messages.length === 0 && <p class="hint">Nothing was said here.</p>}
        {end < session.turns && (
          <a class="more" href={to(end)}>
            Later messages
          </a>
        )}
      </div>
      {selected && (
        <div class="selection panel">
          <span class="grow">{quote(selected, 70)}</span>
          <DialogButton
            look="primary"
            // A press would otherwise end the selection, and this bar with it.
            onPointerDown={(event) => event.preventDefault()}
            onMouseDown={(event) => event.preventDefault()}
            dialog={<RuleForm session={session.id} text={selected} />}
          >
            Make this a rule
          </DialogButton>
        </div>
      )}
    </Section>
  );
}
