import { useEffect, useState } from "preact/hooks";
import { Actions, Toast } from "./actions.js";
import { Header, TITLES } from "./header.js";
import { Icon } from "./icon.js";
import { EmptyState } from "./parts.js";
import { PlanView } from "./plan/plan-view.js";
import { ConversationsView } from "./rules/conversations-view.js";
import { RulesView } from "./rules/rules-view.js";
import { SignIn } from "./sign-in.js";
import { useLiveState } from "./use-live-state.js";
import { useRoute } from "./use-route.js";
import { useShortcuts } from "./use-shortcuts.js";

const CONVERSATIONS_PAGE = 50;
const MOST_CONVERSATIONS = 1000;

export function App() {
  const { view, id } = useRoute();
  const [query, setQuery] = useState("");
  const [limit, setLimit] = useState(CONVERSATIONS_PAGE);
  const wanted = view === "conversations" ? { session: id, query: query.trim(), limit: String(limit) } : {};
  const { state, error, refresh } = useLiveState(wanted);
  const project = state?.project;

  useShortcuts();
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

  const showMore = () => setLimit(Math.min(limit * 2, MOST_CONVERSATIONS));
  return (
    <Actions refresh={refresh}>
      <Header state={state} view={view} live={!error} />
      <main>
        {error && (
          <p class="banner" data-tone="warn" role="alert">
            <Icon name="warning" />
            {error.message} This is the last state that arrived, and the board keeps trying.
          </p>
        )}
        {view === "plan" && <PlanView plan={state.plan} openId={id} />}
        {view === "conversations" && (
          <ConversationsView
            state={state}
            openId={id}
            query={query}
            onQuery={setQuery}
            onMore={limit < MOST_CONVERSATIONS ? showMore : undefined}
          />
        )}
        {view === "rules" && <RulesView rules={state.rules} />}
      </main>
      <Toast />
    </Actions>
  );
}
