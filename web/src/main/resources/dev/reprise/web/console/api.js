// Not document.baseURI: that may hold a user name and password, which fetch refuses.
const ROOT = new URL("api/", location.origin + location.pathname);

/** Fires "change" after each action, so that whatever is on the page can be read again. */
export const actions = new EventTarget();

export const refresh = () => actions.dispatchEvent(new Event("change"));

/** Joins path segments, and adds the query's fields that have a value. */
export function address(segments, query = {}) {
  const fields = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  return segments.map(encodeURIComponent).join("/") + (fields.length ? `?${new URLSearchParams(fields)}` : "");
}

export const apiUrl = (segments, query) => new URL(address(segments, query), ROOT).href;

export const flowUrl = (flow, segments, query) => apiUrl(["flows", flow.name, ...segments], query);

export const get = (url, signal) => call(url, { signal });

export async function post(url, body) {
  try {
    return await call(url, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
  } finally {
    // A refusal, too, means that the page may be out of date.
    refresh();
  }
}

async function call(url, request) {
  const response = await fetch(url, request).catch((cause) => {
    throw new Error("The server does not answer.", { cause });
  });
  if (!response.ok) {
    const problem = await response.json().catch(() => ({}));
    throw new Error(problem.detail ?? problem.title ?? `The server answered with status ${response.status}.`);
  }
  return response.status === 204 ? undefined : response.json();
}
