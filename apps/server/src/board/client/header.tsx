import type { BoardState } from "../board-state.js";
import { Icon } from "./icon.js";
import { Button } from "./parts.js";
import { currentToken, signOut } from "./token.js";
import { linkTo, type Route, VIEWS } from "./use-route.js";

export const TITLES: Record<Route["view"], string> = {
  plan: "Plan",
  conversations: "Conversations",
  rules: "Rules",
  suggestions: "Suggestions",
};

export function Header({ state, view, live }: { state: BoardState; view: Route["view"]; live: boolean }) {
  return (
    <header class="top">
      <div class="brand">
        <img src="board/icon.svg" alt="CC" width="26" height="26" />
        <strong>{state.project}</strong>
      </div>
      <nav aria-label="Views">
        {VIEWS.map((tab) => (
          <a key={tab} href={linkTo({ view: tab })} aria-current={tab === view ? "page" : undefined}>
            <Icon name={tab} />
            {TITLES[tab]} {state.counts[tab] !== 0 && <span class="amount">{state.counts[tab]}</span>}
          </a>
        ))}
      </nav>
      <div class="presence">
        <span class="dot" data-tone={live ? "good" : "warn"} />
        {live ? "Live" : "Offline"}
        <span class="user">{state.user}</span>
        {currentToken() && (
          <Button look="quiet" onClick={signOut}>
            Sign out
          </Button>
        )}
      </div>
    </header>
  );
}
