import { html } from "../preact.js";

/** A row of links, of which one is the current view. A choice is `{title, link, current, count}`. */
export function Choices({ label, choices, look = "segments" }) {
  return html`
    <nav class=${look} aria-label=${label}>
      ${choices.map(
        ({ title, link, current, count }) => html`
          <a key=${title} href=${link} aria-current=${current ? "page" : undefined}>
            ${title}${count > 0 && html` <span class="count">${count.toLocaleString()}</span>`}
          </a>
        `,
      )}
    </nav>
  `;
}
