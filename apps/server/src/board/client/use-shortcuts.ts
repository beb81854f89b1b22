import { useEffect } from "preact/hooks";
import { linkTo, type Route } from "./use-route.js";

const VIEW_KEYS: Record<string, Route["view"]> = { 1: "plan", 2: "conversations", 3: "rules" };

/** 1, 2 and 3 switch views, and / goes to the search box. */
export function useShortcuts(): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const busy = event.target instanceof Element && event.target.closest("input, dialog");
      if (busy || event.ctrlKey || event.metaKey || event.altKey) return;
      const view = VIEW_KEYS[event.key];
      if (view) location.hash = linkTo({ view });
      const search = event.key === "/" && document.querySelector<HTMLElement>("input[type=search]");
      if (search) {
        event.preventDefault();
        search.focus();
      }
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
