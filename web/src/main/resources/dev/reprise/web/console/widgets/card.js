import { html } from "../preact.js";

export function Card({ title, hint, tools, children }) {
  return html`
    <section class="card">
      <header>
        <h2>${title}${hint && html` <small>${hint}</small>`}</h2>
        ${tools && html`<div class="row">${tools}</div>`}
      </header>
      ${children}
    </section>
  `;
}

/** Named values; those with no value are left out. */
export function Facts({ entries }) {
  return html`
    <dl class="facts">
      ${entries.map(([name, value]) => value != null && html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}
    </dl>
  `;
}
