import { clockTime, fromNow } from "../format.js";
import { html } from "../preact.js";

export function Time({ at, exact }) {
  if (!at) return "–";
  return html`<time datetime=${at} title=${exact ? at : clockTime(at)}>${exact ? clockTime(at) : fromNow(at)}</time>`;
}
