import { type ComponentChildren, createContext, Fragment } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import type { BoardState } from "../board-state.js";
import { messageOf } from "./api.js";
import { pauseClicks } from "./double-clicks.js";
import { Icon } from "./icon.js";
import { Button, type ButtonProps } from "./parts.js";

/** How a change went. */
export interface Outcome {
  text: string;
  undo?: Action;
  /** @default "Undo" */
  undoLabel?: string;
  /** The id of the element to focus, for when the change replaces the one that had the focus. */
  focus?: string;
}

/** A change that the user asks for. It is given the state that the changes before it left. */
export type Action = (state: BoardState) => Promise<Outcome>;

interface Board {
  state: BoardState;
  /** Makes a change after those before it, and says how it went. `onFailure` takes the place of the notice. */
  act(action: Action, onFailure?: (error: unknown, state: BoardState) => void): Promise<boolean>;
  /** Shows a dialog above all others. It outlives whatever opened it, so no poll can take its draft. */
  open(dialog: ComponentChildren): void;
  close(): void;
  notice?: Outcome & { failed?: boolean };
  dismiss(): void;
}

const NOTICE_MS = 10_000;
const BoardContext = createContext<Board>(undefined as never);

export const useBoard = () => useContext(BoardContext);

interface ActionsProps {
  state: BoardState;
  refresh(): Promise<BoardState | undefined>;
  children: ComponentChildren;
}

export function Actions({ state, refresh, children }: ActionsProps) {
  const [notice, setNotice] = useState<Board["notice"]>();
  const [dialogs, setDialogs] = useState<ComponentChildren[]>([]);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const latest = useRef(state);
  latest.current = state;

  const act: Board["act"] = (action, onFailure) => {
    const result = queue.current.then(async () => {
      const [ran] = await Promise.allSettled([action(latest.current)]);
      latest.current = (await refresh()) ?? latest.current;
      if (ran.status === "fulfilled") setNotice(ran.value);
      else if (onFailure) onFailure(ran.reason, latest.current);
      else setNotice({ text: messageOf(ran.reason), failed: true });
      return ran.status === "fulfilled";
    });
    queue.current = result;
    void pauseClicks(result);
    return result;
  };

  useEffect(() => {
    if (!notice || notice.failed) return;
    const astray = document.activeElement === document.body ? document.querySelector("main") : null;
    (document.getElementById(notice.focus ?? "") ?? astray)?.focus({ preventScroll: !notice.focus });
    const inUse = () => document.querySelector(".toast:is(:hover, :focus-within)");
    const timer = setInterval(() => inUse() || setNotice(undefined), NOTICE_MS);
    return () => clearInterval(timer);
  }, [notice]);

  const board: Board = {
    state,
    act,
    open: (dialog) => setDialogs((below) => [...below, dialog]),
    close: () => setDialogs((all) => all.slice(0, -1)),
    notice,
    dismiss: () => setNotice(undefined),
  };
  return (
    <BoardContext.Provider value={board}>
      {children}
      {dialogs.map((dialog, depth) => (
        <Fragment key={depth}>{dialog}</Fragment>
      ))}
    </BoardContext.Provider>
  );
}

/** A button that makes its change once, however often it is pressed meanwhile. */
export function ActionButton({ action, ...props }: ButtonProps & { action: Action }) {
  const { act } = useBoard();
  const busy = useRef(false);
  async function run() {
    if (busy.current) return;
    busy.current = true;
    await act(action);
    busy.current = false;
  }
  return <Button {...props} onClick={run} />;
}

/** A button that opens a dialog. */
export function DialogButton({ dialog, ...props }: ButtonProps & { dialog: ComponentChildren }) {
  const { open } = useBoard();
  return <Button {...props} aria-haspopup="dialog" onClick={() => open(dialog)} />;
}

/** Says how the last action went. A modal dialog needs its own, because it makes the rest of the page inert. */
export function Toast() {
  const { notice, dismiss } = useBoard();
  return (
    <div class="toast-area" role="status">
      {notice && (
        <div class="toast" data-failed={notice.failed}>
          <span>{notice.text}</span>
          {notice.undo && (
            <ActionButton action={notice.undo} shortcut="u">
              {notice.undoLabel ?? "Undo"}
            </ActionButton>
          )}
          <button type="button" aria-label="Hide this notice" onClick={dismiss}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}
