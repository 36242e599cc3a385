import { html } from "../preact.js";
import { flowLink } from "../route.js";
import { toneOf } from "../widgets/badge.js";

export function TopBar({ caller, flows, current }) {
  return html`
    <header class="top-bar">
      <a class="brand" href="#/"><img src="icon.svg" alt="" width="26" height="26" />Reprise</a>
      <nav aria-label="Flows">
        ${flows.map(
          (flow) => html`
            <a href=${flowLink(flow)} aria-current=${flow.name === current ? "true" : undefined}>
              <span class="dot ${toneOf(flow.state)}" role="img" aria-label=${flow.state} title=${flow.state} />${flow.name}
            </a>
          `,
        )}
      </nav>
      ${caller && html`<span class="caller">Signed in as <b>${caller.name}</b></span>`}
    </header>
  `;
}
