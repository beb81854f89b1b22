import { useEffect } from "preact/hooks";
import type { BoardState } from "../../board-state.js";
import { Badge, count, EmptyState, Section, ShowMore } from "../parts.js";
import { Time } from "../time.js";
import { linkTo } from "../use-route.js";
import { BriefPanel } from "./brief-panel.js";
import { RuleList } from "./rule-list.js";

interface ConversationsViewProps {
  state: BoardState;
  openId?: string;
  query: string;
  onQuery(query: string): void;
  onMore?(): void;
}

export function ConversationsView({ state, openId, query, onQuery, onMore }: ConversationsViewProps) {
  const { conversation } = state;
  const { sessions, total } = state.conversations;
  const latest = sessions[0]?.id;
  useEffect(() => {
    // Naming the open one in the address keeps it open when another becomes the latest.
    if (openId === undefined && latest) location.replace(linkTo({ view: "conversations", id: latest }));
  }, [openId, latest]);

  if (total === 0) {
    return (
      <EmptyState icon="conversations" title="No conversations yet" command="ccx init">
        Connect your agent, then talk to it as usual. Each conversation shows here with the brief that its agent gets.
      </EmptyState>
    );
  }

  if (latest === undefined) return null;
  const goal = sessions.find(({ id }) => id === conversation?.id)?.goal;

  return (
    <div class="conversations">
      <nav aria-label="Conversations">
        <ul>
          {sessions.map(({ id, goal, turns, updated_at, ended }) => (
            <li key={id}>
              <a href={linkTo({ view: "conversations", id })} aria-current={id === openId}>
                <strong>{goal ?? id}</strong>
                <small>
                  {count(turns, "message")} · <Time at={updated_at} /> {ended && <Badge>Ended</Badge>}
                </small>
              </a>
            </li>
          ))}
        </ul>
        {onMore && total > sessions.length && <ShowMore left={total - sessions.length} onClick={onMore} />}
      </nav>
      {conversation?.brief && (
        <div class="conversation" key={conversation.id}>
          <div class="conversation-title">
            <h1 class="vision">{goal ?? "No goal stated yet"}</h1>
            <span class="id">Session {conversation.id}</span>
          </div>
          <Section title="Rules">
            <RuleList rules={conversation.rules} session={conversation.id}>
              No rule is in force. When you tell the agent what it must or must not do, your words show here.
            </RuleList>
          </Section>
          <BriefPanel brief={conversation.brief} query={query} onQuery={onQuery} />
        </div>
      )}
      {conversation && !conversation.brief && (
        <EmptyState icon="conversations" title="No such conversation">
          It may have been forgotten. Choose another from the list.
        </EmptyState>
      )}
    </div>
  );
}
