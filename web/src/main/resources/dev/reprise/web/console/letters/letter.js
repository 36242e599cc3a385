import { flowUrl } from "../api.js";
import { BodyCard } from "../body/card.js";
import { number } from "../format.js";
import { html, useState } from "../preact.js";
import { SELDOM, useResource } from "../resource.js";
import { flowLink } from "../route.js";
import { Badge } from "../widgets/badge.js";
import { Card, Facts } from "../widgets/card.js";
import { Loaded, Notice } from "../widgets/states.js";
import { Time } from "../widgets/time.js";
import { LetterActions } from "./actions.js";
import { Timeline } from "./timeline.js";

export function Letter({ flow, id }) {
  const resource = useResource(flowUrl(flow, ["dead-letters", id]), SELDOM);
  return html`<${Loaded} resource=${resource}>${(letter) => html`<${Detail} flow=${flow} letter=${letter} />`}<//>`;
}

function Detail({ flow, letter }) {
  const [editing, setEditing] = useState(false);
  const headers = Object.entries(letter.headers).sort(([a], [b]) => a.localeCompare(b));
  return html`
    <header class="letter-header">
      <div class="row"><h2>${letter.key || letter.id}</h2><${Badge} state=${letter.status} /></div>
      ${!editing && html`<${LetterActions} flow=${flow} letter=${letter} edit=${() => setEditing(true)} />`}
    </header>
    ${letter.status === "replayed" &&
    html`<${Notice} tone="good" title="Sent back to the listener">If it fails for good again, it is open here under the same id.<//>`}
    <div class="columns uneven">
      <div class="stack">
        <${Failure} flow=${flow} letter=${letter} />
        <${BodyCard} flow=${flow} letter=${letter} editing=${editing} stopEditing=${() => setEditing(false)} />
        <${Card} title="Headers and properties"><div class="headers"><${Facts} entries=${headers} /></div><//>
      </div>
      <div class="stack">
        <${Card} title="Message"><${Facts} entries=${facts(flow, letter)} /><//>
        <${Timeline} flow=${flow} letter=${letter} />
      </div>
    </div>
  `;
}

function Failure({ flow, letter: { reason, cause, trace } }) {
  const same = html`<a class="button quiet" href=${flowLink(flow, ["dead-letters"], { cause })}>Others with this cause</a>`;
  return html`
    <${Card} title="Why it failed" tools=${same}>
      <p class="reason">${reason}</p>
      ${trace && html`<details><summary>Stack trace</summary><pre class="code trace" tabindex="0">${trace}</pre></details>`}
    <//>
  `;
}

const facts = (flow, { id, key, exception, retryCount, replays, deadAt }) => [
  ["Id", html`<code>${id}</code>`],
  ["Key", key && html`<a href=${flowLink(flow, ["dead-letters"], { key, status: "all" })}>${key}</a>`],
  ["Exception", exception && html`<code>${exception}</code>`],
  ["Retry count", number(retryCount)],
  ["Replays", replays || undefined],
  ["Failed", html`<${Time} exact at=${deadAt} />`],
];
