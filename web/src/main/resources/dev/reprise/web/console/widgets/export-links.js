import { html } from "../preact.js";

export function ExportLinks({ url }) {
  return html`
    <a class="button quiet" href=${url("csv")} download>Export CSV</a>
    <a class="button quiet" href=${url("jsonl")} download>Export JSON Lines</a>
  `;
}
