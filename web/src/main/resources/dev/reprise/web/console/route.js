import { address } from "./api.js";
import { useEffect, useState } from "./preact.js";

// The whole of a view is in the URL's fragment, so it can be shared whatever path the console is served from.

export const flowLink = (flow, segments = [], query) => `#/${address(["flows", flow.name, ...segments], query)}`;

export const letterLink = (flow, id) => flowLink(flow, ["dead-letters", id]);

/** The present page with some of its query changed. */
export function linkWith(changes) {
  const { segments, query } = current();
  return `#/${address(segments, { ...query, ...changes })}`;
}

export function go(link) {
  location.hash = link;
}

export function useRoute() {
  const [route, setRoute] = useState(current);
  useEffect(() => {
    const follow = () => setRoute(current());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}

function current() {
  const [, path, search] = location.hash.match(/^#?([^?]*)(.*)$/);
  return { segments: path.split("/").filter(Boolean).map(decode), query: Object.fromEntries(new URLSearchParams(search)) };
}

function decode(segment) {
  try {
    return decodeURIComponent(segment);
  } catch {
    // A link that was cut short in a chat leads to "not found" rather than to a blank page.
    return segment;
  }
}
