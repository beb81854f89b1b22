import type { BoardState } from "../../board-state.js";
import { DialogButton } from "../actions.js";
import { List } from "../parts.js";
import { count, fold, quote } from "../text.js";
import { linkTo } from "../use-route.js";
import { EraseMessage } from "./erase.js";
import { SPEAKERS } from "./message.js";
import { HostAndTime, nameOf } from "./naming.js";

interface SearchResultsProps {
  found: NonNullable<BoardState["found"]>;
  onOpen(): void;
}

export function SearchResults({ found: { messages, sessions, query }, onOpen }: SearchResultsProps) {
  const words = fold(query).match(/[\p{L}\p{N}]+/gu) ?? [];
  const anyWord = new RegExp(`(${words.join("|") || "(?!)"})`, "iu");
  return (
    <section class="results" aria-label="Search results">
      <h1 aria-live="polite">
        {messages.length > 0 ? count(messages.length, "message") : "No message"} for {quote(query)}
      </h1>
      <List items={messages} page={30} class="panel divided">
        {({ session: id, turn, role, at, excerpt }) => {
          const session = sessions.find((it) => it.id === id);
          return (
            <li key={`${id} ${turn}`}>
              <a href={linkTo({ view: "conversations", id, turn })} onClick={onOpen}>
                <span>
                  <strong>{SPEAKERS[role]}: </strong>
                  {excerpt.split(anyWord).map((part, index) => (index % 2 ? <mark key={index}>{part}</mark> : part))}
                </span>
                <small>
                  {quote(nameOf(session), 60)} · <HostAndTime session={session} at={at} />
                </small>
              </a>
              <DialogButton
                look="quiet"
                label="Erase message"
                dialog={<EraseMessage session={id} turn={turn} text={excerpt} />}
              >
                Erase
              </DialogButton>
            </li>
          );
        }}
      </List>
    </section>
  );
}
