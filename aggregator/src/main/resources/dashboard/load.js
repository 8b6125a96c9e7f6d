// Fetches what a view shows, and keeps it fresh.

import { ApiError, get, scan } from "./api.js";
import { useEffect, useRef, useState } from "./hooks.js";

const REFRESH_MILLIS = 1000;

/** The version of what may change at any time. */
export const LIVE = Symbol();

/** Changes whenever the rows of some runs do. */
export const versionOf = (...runs) => runs.map((run) => run.stored).join();

/**
 * Gives `data`, `error`, `progress` and `retry`.
 *
 * A new `key` asks for something else: what was there goes, and a request on its way is dropped. A null key asks for nothing.
 * A new `version` asks for the same again, once the last request has ended; meanwhile the old data stay. The longer that takes, the rarer it is.
 */
export function useLoad(key, load, version) {
  const [state, setState] = useState({});
  const [attempt, setAttempt] = useState(0);
  const latest = useRef();
  latest.current = { key, load, version };

  useEffect(() => {
    if (key == null) return;
    const controller = new AbortController();
    const { signal } = controller;
    const set = (news) => signal.aborted || setState((old) => ({ ...(old.key === key && old), key, ...news }));
    (async () => {
      set({ error: null });
      // A render with another key comes a moment before the abort, and its `load` is not for this key.
      for (let loaded = LIVE; !signal.aborted && latest.current.key === key; ) {
        const [{ load, version }, start] = [latest.current, performance.now()];
        try {
          if (version === LIVE || version !== loaded) set({ data: await load({ signal, onProgress: (progress) => set({ progress }) }), error: null, progress: null });
          loaded = version;
        } catch (error) {
          if (!(error instanceof ApiError)) throw error;
          if (error.status === 401) location.reload();
          if (!error.willPass) loaded = version;
          set({ error, progress: null });
        }
        await new Promise((resolve) => setTimeout(resolve, Math.min(10 * REFRESH_MILLIS, Math.max(REFRESH_MILLIS, 2 * (performance.now() - start)))));
      }
    })();
    return () => controller.abort();
  }, [key, attempt]);

  return { ...(state.key === key && state), retry: () => setAttempt(attempt + 1) };
}

export const useGet = (path, version) => useLoad(path, ({ signal }) => get(path, signal), version);

/** For a route that reads all rows. A path that is false asks for nothing. */
export const useScan = (path, version) => useLoad(path || null, (load) => scan(path, load), version);

/** A value, once it has stopped changing. */
export function useSettled(value, millis) {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), millis);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
