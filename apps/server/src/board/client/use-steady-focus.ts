import { useLayoutEffect } from "preact/hooks";

/** Gives the focus back to an element that a render has moved or made anew, as when a task changes its column. */
export function useSteadyFocus(): void {
  const id = document.activeElement?.id;
  useLayoutEffect(() => {
    if (id && document.activeElement === document.body) document.getElementById(id)?.focus();
  });
}
