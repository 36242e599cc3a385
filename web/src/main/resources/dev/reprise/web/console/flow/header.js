import { clockTime } from "../format.js";
import { html } from "../preact.js";
import { Badge, toneOf } from "../widgets/badge.js";
import { Choices } from "../widgets/choices.js";
import { Notice } from "../widgets/states.js";
import { FlowControls } from "./controls.js";

const MODES = {
  retry: "Failed messages are retried, and others overtake them",
  ordered: "Failed messages are retried, and each key keeps its order",
  "dead-letter": "Failed messages go straight to the dead letters",
  stop: "A failed message stops the flow",
};

export function FlowHeader({ flow, tabs }) {
  return html`
    <header class="flow-header">
      <div>
        <div class="row"><h1>${flow.name}</h1><${Badge} state=${flow.state} /></div>
        <p class="muted">${MODES[flow.mode]}</p>
      </div>
      <${FlowControls} flow=${flow} />
      <${Choices} look="tabs" label="Pages of ${flow.name}" choices=${tabs} />
    </header>
    ${flow.state !== "running" && html`<${Notice} tone=${toneOf(flow.state)} title=${headline(flow)}><${Why} flow=${flow} /><//>`}
    ${flow.refusedSettings?.length > 0 &&
    html`
      <${Notice} tone="warn" title="Settings were refused; the last good ones are in force">
        ${flow.refusedSettings.map((sentence) => html`<p>${sentence}</p>`)}
      <//>
    `}
  `;
}

function Why({ flow: { reason, blockerId } }) {
  return html`<p>${reason}</p>${blockerId && html`<p>Message <code>${blockerId}</code></p>`}`;
}

function headline({ state, pausedUntil }) {
  if (state === "paused") return pausedUntil ? `Paused until ${clockTime(pausedUntil)}` : "Paused";
  return state === "stopped" ? "Stopped by a failed message, which is first in line" : "Stalled until this clears";
}
