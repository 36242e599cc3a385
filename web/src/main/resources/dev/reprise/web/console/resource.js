import { actions, get } from "./api.js";
import { useEffect, useState } from "./preact.js";

/** Milliseconds between readings. */
export const OFTEN = 2000;
export const SELDOM = 5000;
const AFTER_FAILURE = 5000;

/**
 * Reads a URL now, after each action and, if `every` is given, at that interval while the tab is visible.
 * A failed reading is tried again, and leaves the last good `data` beside its `error`.
 */
export function useResource(url, every) {
  const [state, setState] = useState({});

  useEffect(() => {
    let timer;
    let reading;
    const stop = () => {
      clearTimeout(timer);
      reading?.abort();
    };
    const later = (delay) => {
      timer = setTimeout(() => (document.hidden ? later(OFTEN) : read()), delay);
    };
    async function read() {
      stop();
      const { signal } = (reading = new AbortController());
      try {
        const data = await get(url, signal);
        setState({ url, data });
        if (every) later(every);
      } catch (error) {
        if (signal.aborted) return;
        setState((last) => ({ url, error, data: last.url === url ? last.data : undefined }));
        later(AFTER_FAILURE);
      }
    }
    read();
    actions.addEventListener("change", read);
    return () => {
      actions.removeEventListener("change", read);
      stop();
    };
  }, [url, every]);

  return state.url === url ? state : {};
}
