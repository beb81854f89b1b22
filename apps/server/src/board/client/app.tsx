import { useEffect, useState } from "preact/hooks";
import type { BoardQuery } from "../board-state.js";
import { Actions, Toast } from "./actions.js";
import { ConversationsView, firstShown } from "./conversations/conversations-view.js";
import { Header, TITLES } from "./header.js";
import { Banner, EmptyState } from "./parts.js";
import { PlanView } from "./plan/plan-view.js";
import { RulesView } from "./rules/rules-view.js";
import { SuggestionsView } from "./rules/suggestions-view.js";
import { SignIn } from "./sign-in.js";
import { useLiveState } from "./use-live-state.js";
import { type Route, useRoute } from "./use-route.js";
import { useShortcuts } from "./use-shortcuts.js";
import { useSteadyFocus } from "./use-steady-focus.js";

const LIST_PAGE = 50;
const LONGEST_LIST = 1000;

export function App() {
  const route = useRoute();
  const { view, id } = route;
  const [words, setWords] = useState<Pick<BoardQuery, "query" | "search">>({});
  const [length, setLength] = useState(LIST_PAGE);
  const wanted: Record<Route["view"], BoardQuery> = {
    plan: { plan: "1" },
    conversations: { ...words, session: id, from: firstShown(route)?.toString(), limit: String(length) },
    rules: {},
    suggestions: { decisions: String(length) },
  };
  const { state, error, refresh } = useLiveState(wanted[view]);
  const project = state?.project;

  useShortcuts();
  useSteadyFocus();
  useEffect(() => {
    if (project) document.title = `${TITLES[view]} · ${project} · CC`;
  }, [view, project]);

  if (error?.status === 401) return <SignIn onToken={refresh} />;
  if (!state) {
    return (
      <main aria-busy={!error}>
        {error && (
          <EmptyState icon="warning" title="The board cannot load">
            {error.message} It keeps trying.
          </EmptyState>
        )}
      </main>
    );
  }

  const onMore = length < LONGEST_LIST ? () => setLength(Math.min(length * 2, LONGEST_LIST)) : undefined;
  return (
    <Actions state={state} refresh={refresh}>
      <Header state={state} view={view} live={!error} />
      <main tabIndex={-1}>
        {error && (
          <Banner tone="warn" role="alert">
            {error.message} This is the last state that arrived, and the board keeps trying.
          </Banner>
        )}
        {view === "plan" && state.plan && <PlanView plan={state.plan} openId={id} />}
        {view === "conversations" && state.sessions && (
          <ConversationsView sessions={state.sessions} route={route} onWords={setWords} onMore={onMore} />
        )}
        {view === "rules" && <RulesView />}
        {view === "suggestions" && state.decisions && <SuggestionsView decisions={state.decisions} onMore={onMore} />}
      </main>
      <Toast />
    </Actions>
  );
}
