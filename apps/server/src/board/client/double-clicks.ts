// A change moves things, so the second half of a double click would land on something that was never aimed at.

const DOUBLE_CLICK_MS = 500;
const REDRAW_MS = 150;

let last: { control: Element | null; at: number } | undefined;
let pauses = 0;

export function watchClicks(): void {
  const onClick = (event: MouseEvent) => {
    const control = (event.target as Element).closest("button, a, label, dialog");
    if (event.detail > 1 && control !== last?.control) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.detail > 0) last = { control, at: performance.now() };
  };
  addEventListener("click", onClick, { capture: true });
}

/** If a click began this work, buttons take no other until its result has been drawn. A touch screen counts no clicks. */
export async function pauseClicks(work: Promise<unknown>): Promise<void> {
  if (!last || performance.now() - last.at > REDRAW_MS) return;
  const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
  document.body.toggleAttribute("data-paused", ++pauses > 0);
  await Promise.all([wait(DOUBLE_CLICK_MS), work.then(() => wait(REDRAW_MS))]);
  document.body.toggleAttribute("data-paused", --pauses > 0);
}
