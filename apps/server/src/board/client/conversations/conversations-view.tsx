import type { SessionReply } from "@cc/core/operations";
import { useEffect, useState } from "preact/hooks";
import type { BoardQuery } from "../../board-state.js";
import { useBoard } from "../actions.js";
import { EmptyState, SearchBox, ShowMore } from "../parts.js";
import { count } from "../text.js";
import { linkTo, type Route } from "../use-route.js";
import { ConversationPane } from "./conversation-pane.js";
import { PAGE } from "./messages.js";
import { HostAndTime, nameOf } from "./naming.js";
import { SearchResults } from "./search-results.js";

const TYPING_MS = 150;

/** The first message of the page that holds the route's. With none, the page is the latest. */
export const firstShown = ({ turn }: Route) => (turn === undefined ? undefined : Math.max(0, turn - PAGE / 2));

interface ConversationsViewProps {
  sessions: SessionReply[];
  route: Route;
  onWords(words: Pick<BoardQuery, "query" | "search">): void;
  onMore?(): void;
}

export function ConversationsView({ sessions, route, onWords, onMore }: ConversationsViewProps) {
  const { conversation, counts, found } = useBoard().state;
  const [search, setSearch] = useState("");
  const [query, setQuery] = useState("");
  const latest = sessions[0]?.id;
  const searching = search.trim() !== "" && found;

  useEffect(() => {
    // Naming the open one in the address keeps it open when another becomes the latest.
    if (route.id === undefined && latest) location.replace(linkTo({ view: "conversations", id: latest }));
    document.querySelector(".sessions [aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [route.id, route.id === undefined && latest]);

  useEffect(() => {
    const timer = setTimeout(() => onWords({ query: query.trim(), search: search.trim() }), TYPING_MS);
    return () => clearTimeout(timer);
  }, [query, search, onWords]);

  if (latest === undefined) {
    return (
      <EmptyState icon="conversations" title="No conversations yet" remedy={<code>ccx init</code>}>
        Connect your agent, then talk to it as usual. Each conversation shows here with the brief that its agent gets.
      </EmptyState>
    );
  }

  const left = counts.conversations - sessions.length;
  const stopSearching = () => setSearch("");
  return (
    <div class="conversations">
      <div class="conversations-side">
        <SearchBox main label="Search all that was said" value={search} onChange={setSearch} />
        <nav class="sessions" aria-label="Conversations">
          <ul>
            {sessions.map((session) => (
              <li key={session.id}>
                <a
                  id={`session-${session.id}`}
                  href={linkTo({ view: "conversations", id: session.id })}
                  aria-current={!searching && session.id === route.id}
                  onClick={stopSearching}
                >
                  <strong>{nameOf(session)}</strong>
                  <small>
                    <HostAndTime session={session} /> · {count(session.turns, "message")}
                  </small>
                </a>
              </li>
            ))}
          </ul>
          {onMore && left > 0 && <ShowMore left={left} onClick={onMore} />}
        </nav>
      </div>
      {searching && <SearchResults found={searching} onOpen={stopSearching} />}
      {!searching && conversation && (
        <ConversationPane
          key={conversation.session.id}
          conversation={conversation}
          turn={route.turn}
          query={{ value: query, onChange: setQuery }}
        />
      )}
      {!searching && conversation === null && (
        <EmptyState icon="conversations" title="No such conversation">
          It may have been erased. Choose another from the list.
        </EmptyState>
      )}
    </div>
  );
}
