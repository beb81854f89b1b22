import { useEffect, useState } from "preact/hooks";

export const VIEWS = ["plan", "conversations", "rules", "suggestions"] as const;

export interface Route {
  view: (typeof VIEWS)[number];
  /** The open task or conversation. */
  id?: string;
  /** The message to show. */
  turn?: number;
}

export function linkTo({ view, id, turn }: Route): string {
  if (id === undefined) return `#${view}`;
  return `#${view}?${new URLSearchParams({ id })}${turn === undefined ? "" : `&turn=${turn}`}`;
}

function currentRoute(): Route {
  const [name, search] = location.hash.slice(1).split("?");
  const { id, turn = "" } = Object.fromEntries(new URLSearchParams(search));
  return {
    view: VIEWS.find((view) => view === name) ?? "plan",
    id,
    turn: /^\d+$/.test(turn) ? Number(turn) : undefined,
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
