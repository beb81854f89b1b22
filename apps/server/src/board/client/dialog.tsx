import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardState } from "../board-state.js";
import { type Action, useBoard } from "./actions.js";
import { messageOf } from "./api.js";
import { Banner, Button } from "./parts.js";

interface DialogProps {
  title: string;
  /** A sheet fills the side of the window. */
  look: "sheet" | "box";
  /** Shown beside the title. */
  tools?: ComponentChildren;
  /** The user has typed something here, so closing asks first. */
  hasDraft?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, look, tools, hasDraft, onClose, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const [asking, setAsking] = useState(false);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing gives the focus back to what had it.
    return () => dialog?.close();
  }, []);

  useLayoutEffect(() => {
    if (!asking) return;
    const field = document.activeElement as HTMLElement | null;
    document.getElementById(`${titleId}-stay`)?.focus();
    return () => field?.focus();
  }, [asking, titleId]);

  function leave(event: Event) {
    event.preventDefault();
    if (hasDraft) setAsking(!asking);
    else onClose();
  }

  return (
    <dialog
      ref={element}
      class={look}
      aria-labelledby={titleId}
      onCancel={leave}
      // The browser lets a page refuse only one `cancel` in a row. In an input method, Escape ends the composition.
      onKeyDown={(event) => event.key === "Escape" && !event.isComposing && leave(event)}
      onMouseDown={(event) => event.target === element.current && event.detail === 1 && leave(event)}
    >
      <div class="dialog-body">
        <div class="dialog-head">
          <h2 id={titleId}>{title}</h2>
          {tools}
          <Button icon="close" label="Close" onClick={leave} />
        </div>
        {asking && hasDraft && (
          <Banner tone="warn" role="alert">
            <span class="spread wrap">
              What you typed is not saved.
              <span class="buttons">
                <Button id={`${titleId}-stay`} onClick={() => setAsking(false)}>
                  Keep editing
                </Button>
                <Button look="danger" onClick={onClose}>
                  Discard
                </Button>
              </span>
            </span>
          </Banner>
        )}
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  /** What the button that goes ahead says. */
  verb: string;
  action: Action;
  onDone?(): void;
  children: ComponentChildren;
}

/** Says what an action will do, before it is done. */
export function Confirm({ title, verb, action, onDone, children }: ConfirmProps) {
  const { close } = useBoard();
  const { busy, failure, submit } = useSubmit(onDone);
  return (
    <Dialog title={title} look="box" onClose={close}>
      {children}
      {failure && (
        <Banner tone="bad" role="alert">
          {failure}
        </Banner>
      )}
      <div class="buttons dialog-foot">
        <Button autofocus onClick={close}>
          Cancel
        </Button>
        <Button look="danger" aria-disabled={busy} onClick={() => submit(action)}>
          {verb}
        </Button>
      </div>
    </Dialog>
  );
}

type Explain = (error: unknown, state: BoardState) => string;

/** Runs a dialog's action once, and closes the dialog only if it worked. */
export function useSubmit(onDone?: () => void) {
  const { act, close } = useBoard();
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function submit(action: Action, explain: Explain = messageOf) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    if (await act(action, (...failed) => setFailure(explain(...failed)))) {
      close();
      return onDone?.();
    }
    running.current = false;
    setBusy(false);
  }
  return { busy, failure, submit };
}
