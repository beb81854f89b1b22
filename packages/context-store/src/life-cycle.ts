import type { Entry, EntryState, NewEvent } from "./records.js";

export const INITIAL_STATE: Omit<EntryState, "kind"> = {
  scope: "session",
  status: "active",
  by: null,
  repeats: 0,
  verdict: null,
  contradicts: null,
};

/** An entry's state is its events applied in order, so dropping an event undoes it. */
export function applyEvent<State extends EntryState>(state: State, event: Pick<NewEvent, "action" | "by">): State {
  switch (event.action) {
    case "added":
      return state.kind === "remark" ? { ...state, kind: "rule" } : state;
    case "unpinned":
      return { ...state, kind: "remark", scope: "session" };
    case "repeated":
      return { ...state, repeats: state.repeats + 1 };
    case "replaced":
      return { ...state, status: "replaced", by: event.by };
    case "withdrawn":
    case "fulfilled":
      return { ...state, status: event.action, by: null };
    case "restored":
      return { ...state, status: "active", by: null, verdict: null, contradicts: null };
    case "kept":
      return { ...state, scope: "personal" };
    case "shared":
      return { ...state, scope: "project", by: event.by };
    case "disputed":
      return { ...state, contradicts: event.by };
    case "suggested":
    case "passed":
    case "dismissed":
      return state.verdict === "dismissed" ? state : { ...state, verdict: event.action };
  }
}

/** What a suggestion is worth, from how lasting it reads and how often it was said. 0 for none; -1 once dismissed. */
export function worthOf({ status, scope, verdict, repeats, lasting }: EntryState & Pick<Entry, "lasting">): number {
  if (verdict === "dismissed") return -1;
  if (status !== "active" || scope !== "session" || verdict === "passed") return 0;
  return (verdict === "suggested" ? 1 + lasting : lasting) * (1 + 0.3 * Math.log2(1 + Math.min(repeats, 7)));
}
