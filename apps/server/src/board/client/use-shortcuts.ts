import { useEffect } from "preact/hooks";
import { linkTo, VIEWS } from "./use-route.js";

/** Whether a key is meant for the page, and not for a field or the browser. */
export function isShortcut(event: KeyboardEvent): boolean {
  const typing = (event.target as Element).closest?.("input:not([type=checkbox]), textarea, select");
  return !(typing || event.ctrlKey || event.metaKey || event.altKey);
}

/** Digits switch views. Any other key goes to the control that names it in `data-key`. */
export function useShortcuts(): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (!isShortcut(event) || event.repeat || event.defaultPrevented) return;
      const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
      const view = VIEWS[Number(event.key) - 1];
      if (view && !dialog) location.hash = linkTo({ view });

      const controls = [...(dialog ?? document).querySelectorAll<HTMLElement>("[data-key]")];
      // The keys of a list's item work while that item has the focus.
      const control = controls.find(
        (it) =>
          it.dataset.key === event.key.toLowerCase() && it.closest("[data-item]")?.matches(":focus-within") !== false,
      );
      if (!control) return;
      event.preventDefault();
      if (!control.closest("[data-item]")) control.focus();
      control.click();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
