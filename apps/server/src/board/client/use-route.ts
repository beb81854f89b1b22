import { useEffect, useState } from "preact/hooks";

const VIEWS = ["plan", "conversations", "rules"] as const;

export interface Route {
  view: (typeof VIEWS)[number];
  /** The open task or conversation. */
  id?: string;
}

export function linkTo({ view, id }: Route): string {
  return `#${view}${id === undefined ? "" : `?${new URLSearchParams({ id })}`}`;
}

function currentRoute(): Route {
  const [name, search] = location.hash.slice(1).split("?");
  return {
    view: VIEWS.find((view) => view === name) ?? "plan",
    id: new URLSearchParams(search).get("id") ?? undefined,
  };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const follow = () => setRoute(currentRoute());
    addEventListener("hashchange", follow);
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}
