import type { SessionReply } from "@cc/core/operations";
import type { Action } from "../actions.js";
import { call } from "../api.js";
import { Confirm } from "../dialog.js";
import { count, quote } from "../text.js";
import { linkTo } from "../use-route.js";
import { nameOf } from "./naming.js";

export function EraseMessage({ session, turn, text }: { session: string; turn: number; text: string }) {
  const erase: Action = async () => {
    await call("forget", { session_id: session, turn });
    return { text: "The message is erased.", focus: `turn-${turn}` };
  };
  return (
    <Confirm title="Erase this message?" verb="Erase for good" action={erase}>
      <blockquote>{quote(text, 300)}</blockquote>
      <p>Rules and goals that came only from it go too. This cannot be undone. Your agent's own log keeps its copy.</p>
    </Confirm>
  );
}

export function EraseConversation({ session }: { session: SessionReply }) {
  const erase: Action = async () => {
    await call("forget", { session_id: session.id });
    return { text: "The conversation is erased." };
  };
  const leave = () => location.replace(linkTo({ view: "conversations" }));
  return (
    <Confirm title="Erase this conversation?" verb="Erase for good" action={erase} onDone={leave}>
      <blockquote>{quote(nameOf(session), 200)}</blockquote>
      <p>
        Its {count(session.turns, "message")} and the rules that came only from it are erased, personal ones too. This
        cannot be undone. Your agent's own log keeps its copy.
      </p>
    </Confirm>
  );
}
