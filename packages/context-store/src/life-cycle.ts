import type { EntryState, NewEvent } from "./records.js";

export const INITIAL_STATE: EntryState = { scope: "session", status: "active", by: null, repeats: 0, cuts: [] };

/** An entry's state is its events applied in order, so dropping an event undoes it. */
export function applyEvent<State extends EntryState>(
  state: State,
  event: Pick<NewEvent, "action" | "by" | "cut">,
): State {
  if (event.cut) return { ...state, cuts: [...state.cuts, event.cut] };
  switch (event.action) {
    case "added":
      return state;
    case "repeated":
      return { ...state, repeats: state.repeats + 1 };
    case "replaced":
      return { ...state, status: "replaced", by: event.by };
    case "withdrawn":
    case "fulfilled":
      return { ...state, status: event.action, by: null };
    case "restored":
      return { ...state, status: "active", by: null, cuts: state.status === "active" ? [] : state.cuts };
    case "kept":
      return { ...state, scope: "personal" };
    case "shared":
      return { ...state, scope: "project" };
  }
}
