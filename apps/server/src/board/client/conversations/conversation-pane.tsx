import type { Conversation } from "../../board-state.js";
import { DialogButton, useBoard } from "../actions.js";
import type { Bound } from "../form.js";
import { Badge, Section } from "../parts.js";
import { RuleForm } from "../rules/rule-form.js";
import { RuleList } from "../rules/rule-list.js";
import { count } from "../text.js";
import { BriefPanel } from "./brief-panel.js";
import { EraseConversation } from "./erase.js";
import { Goals } from "./goals.js";
import { Messages } from "./messages.js";
import { HostAndTime, nameOf } from "./naming.js";

interface ConversationPaneProps {
  conversation: Conversation;
  /** The message to show. */
  turn?: number;
  query: Bound<string>;
}

export function ConversationPane({ conversation, turn, query }: ConversationPaneProps) {
  const { rules } = useBoard().state;
  const { session, goals, brief } = conversation;
  const ownFirst = rules.toSorted((a, b) => Number(b.scope === "session") - Number(a.scope === "session"));
  const add = (
    <DialogButton icon="add" shortcut="n" dialog={<RuleForm session={session.id} />}>
      Add rule
    </DialogButton>
  );
  return (
    <div class="conversation">
      <div class="view-head">
        <div class="grow">
          <h1 class="clamp">{nameOf(session)}</h1>
          <small>
            <HostAndTime session={session} /> · {count(session.turns, "message")}{" "}
            {session.ended && <Badge>Ended</Badge>}
          </small>
        </div>
        <DialogButton look="quiet" dialog={<EraseConversation session={session} />}>
          Erase conversation
        </DialogButton>
      </div>
      <Messages conversation={conversation} turn={turn} />
      <div class="stack">
        <Goals goals={goals} session={session.id} />
        <Section title="Rules" tools={add}>
          <RuleList rules={ownFirst} session={session.id} page={8}>
            No rule is in force. Select a sentence of a message to make it one.
          </RuleList>
        </Section>
        <BriefPanel brief={brief} session={session.id} query={query} />
      </div>
    </div>
  );
}
