import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { call, messageOf } from "./api.js";
import { Icon } from "./icon.js";

/** A change that the user asks for. */
export interface Action {
  operation: string;
  input: object;
  /** What to say once it is made. */
  done: string;
  undo?: Action;
  /** The id of the element to focus afterwards, for when the change replaces the one that had the focus. */
  focus?: string;
}

interface Notice {
  text: string;
  failed?: boolean;
  undo?: Action;
}

const NOTICE_MS = 10_000;
const ActContext = createContext(async (_: Action) => {});
const NoticeContext = createContext<{ notice?: Notice; dismiss?(): void }>({});

export const useAct = () => useContext(ActContext);

export function Actions({ refresh, children }: { refresh(): Promise<void>; children: ComponentChildren }) {
  const [notice, setNotice] = useState<Notice & Pick<Action, "focus">>();
  const dismiss = () => setNotice(undefined);

  async function act({ operation, input, done, undo, focus }: Action) {
    try {
      await call(operation, input);
      await refresh();
      setNotice({ text: done, undo, focus });
    } catch (error) {
      setNotice({ text: messageOf(error), failed: true });
    }
  }

  useEffect(() => {
    if (!notice || notice.failed) return;
    if (notice.focus) document.getElementById(notice.focus)?.focus();
    const timer = setTimeout(() => setNotice(undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  return (
    <ActContext.Provider value={act}>
      <NoticeContext.Provider value={{ notice, dismiss }}>{children}</NoticeContext.Provider>
    </ActContext.Provider>
  );
}

/** Says how the last action went. A modal dialog needs its own, because it makes the rest of the page inert. */
export function Toast() {
  const { notice, dismiss } = useContext(NoticeContext);
  const act = useAct();
  const undo = notice?.undo;
  return (
    <div class="toast-area" role="status">
      {notice && (
        <div class="toast" data-failed={notice.failed}>
          <span>{notice.text}</span>
          {undo && (
            <button type="button" onClick={() => act(undo)}>
              Undo
            </button>
          )}
          <button type="button" aria-label="Dismiss" onClick={dismiss}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}
