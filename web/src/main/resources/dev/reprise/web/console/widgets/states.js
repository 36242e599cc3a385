import { html } from "../preact.js";

/** Calls its child with a resource's data, and shows loading and failure in the meantime. */
export function Loaded({ resource: { data, error }, children }) {
  return html`
    ${error &&
    html`
      <${Notice} tone="bad" title=${data ? "What you see is out of date" : "This could not be loaded"}>${error.message}<//>
    `}
    ${data ? children(data) : !error && html`<div class="loading" role="status" aria-label="Loading"><i /><i /><i /></div>`}
  `;
}

export function Empty({ title, children }) {
  return html`<div class="empty"><h3>${title}</h3><p>${children}</p></div>`;
}

export function Notice({ tone, title, children }) {
  return html`
    <div class="notice ${tone}" role=${tone === "bad" ? "alert" : "status"}>
      <strong>${title}</strong>
      <div>${children}</div>
    </div>
  `;
}
