import { useEffect, useRef, useState } from "preact/hooks";
import type { BoardQuery, BoardState } from "../board-state.js";
import { ApiError, messageOf, request } from "./api.js";

const POLL_MS = 1500;

export interface LiveState {
  /** The last that arrived. It stays while the server is away. */
  state?: BoardState;
  error?: ApiError;
  /** Resolves to the state as it is now, or as it last was if the server is away. */
  refresh(): Promise<BoardState | undefined>;
}

/** Follows the server's state for as long as the tab is visible. */
export function useLiveState(parameters: BoardQuery): LiveState {
  const [state, setState] = useState<BoardState>();
  const [error, setError] = useState<ApiError>();
  const refresh = useRef(async () => {});
  const newest = useRef(state);
  const given = Object.entries(parameters).filter((entry): entry is [string, string] => Boolean(entry[1]));
  const path = `board/state?${new URLSearchParams(given)}`;

  useEffect(() => {
    let tag = "";
    let latest = 0;
    let timer: number | undefined;

    let running = Promise.resolve();

    async function poll() {
      clearTimeout(timer);
      const mine = read(++latest);
      running = mine;
      await mine;
      // One that was overtaken has shown nothing.
      if (running !== mine) await running;
    }

    async function read(mine: number) {
      try {
        const response = await request(path, { headers: tag ? { "If-None-Match": tag } : {} });
        const next: BoardState | undefined = response.ok ? await response.json() : undefined;
        if (mine !== latest) return;
        tag = response.headers.get("ETag") ?? tag;
        // The plan stays, so that coming back to it shows no blank page.
        if (next) newest.current = { plan: newest.current?.plan, ...next };
        setState(newest.current);
        setError(undefined);
      } catch (cause) {
        if (mine !== latest) return;
        const failure = cause instanceof ApiError ? cause : new ApiError(0, messageOf(cause));
        setError(failure);
        if (failure.status === 401) return;
      }
      timer = window.setTimeout(pollIfVisible, POLL_MS);
    }
    const pollIfVisible = () => document.hidden || poll();

    refresh.current = poll;
    void poll();
    document.addEventListener("visibilitychange", pollIfVisible);
    return () => {
      latest++;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", pollIfVisible);
    };
  }, [path]);

  return { state, error, refresh: () => refresh.current().then(() => newest.current) };
}
