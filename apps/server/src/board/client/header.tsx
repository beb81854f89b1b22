import type { BoardState } from "../board-state.js";
import { Icon } from "./icon.js";
import { linkTo, type Route } from "./use-route.js";

export const TITLES: Record<Route["view"], string> = { plan: "Plan", conversations: "Conversations", rules: "Rules" };

export function Header({ state, view, live }: { state: BoardState; view: Route["view"]; live: boolean }) {
  const tabs = [
    ["plan", state.plan.tasks.filter(({ status }) => status !== "done").length],
    ["conversations", state.conversations.total],
    ["rules", state.rules.filter(({ status }) => status === "active").length],
  ] as const;

  return (
    <header class="top">
      <div class="brand">
        <img src="board/icon.svg" alt="CC" width="26" height="26" />
        <strong>{state.project}</strong>
      </div>
      <nav aria-label="Views">
        {tabs.map(([tab, amount]) => (
          <a key={tab} href={linkTo({ view: tab })} aria-current={tab === view ? "page" : undefined}>
            <Icon name={tab} />
            {TITLES[tab]} {amount > 0 && <span class="amount">{amount}</span>}
          </a>
        ))}
      </nav>
      <div class="presence">
        <span class="user">{state.user}</span>
        <span class="dot" data-tone={live ? "good" : "warn"} />
        {live ? "Live" : "Offline"}
      </div>
    </header>
  );
}
