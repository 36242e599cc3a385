import { flowUrl, post } from "../api.js";
import { counted, duration } from "../format.js";
import { ACTIONS, actionsFor } from "../letters/actions.js";
import { html, useState } from "../preact.js";
import { useResource } from "../resource.js";
import { mayOperate } from "../rights.js";
import { flowLink, go } from "../route.js";
import { Confirmation, openDialog } from "../widgets/dialog.js";
import { Field } from "../widgets/form.js";
import { Notice } from "../widgets/states.js";

/** Gentle on an endpoint that has just come back. */
const USUAL_RATE = 100;

export const startJob = (flow, action, filter, label) =>
  openDialog(html`<${JobConfirmation} flow=${flow} action=${action} filter=${filter} label=${label} />`);

export function BulkActions({ flow, filter }) {
  if (!mayOperate(flow)) return null;
  return actionsFor(filter.status ?? "open").map(
    (action) => html`
      <button class=${action === "replay" ? "primary" : ""} onClick=${() => startJob(flow, action, filter)}>${ACTIONS[action].name} all…</button>
    `,
  );
}

function JobConfirmation({ flow, action, filter, label }) {
  const { name, effect } = ACTIONS[action];
  const { data, error } = useResource(flowUrl(flow, ["dead-letters"], { ...filter, limit: 0 }));
  const count = data?.total;
  const letters = data ? counted(count, "dead letter") : "these dead letters";

  async function act({ rate, reason }) {
    const job = await post(flowUrl(flow, ["jobs"]), { action, filter, count, ratePerSecond: rate && Number(rate), reason });
    go(flowLink(flow, ["jobs", job.id]));
    return `Started to ${action} ${counted(job.total, "dead letter")}.`;
  }

  const brake = action === "replay" ? "The job goes oldest first, and stops by itself if the messages fail again." : "";
  return html`
    <${Confirmation} title=${`${name} ${letters}?`} text=${`${effect} ${brake}`} submit=${`${name} ${letters}`} blocked=${!count} act=${act}>
      ${label && html`<p class="reason">${label}</p>`}
      ${error && html`<${Notice} tone="bad" title="They could not be counted">${error.message}<//>`}
      ${action === "replay" &&
      flow.state !== "running" &&
      html`<${Notice} tone="warn" title=${`The flow is ${flow.state}`}>Replayed messages are not handled until it runs again.<//>`}
      ${action === "replay" && html`<${RateField} count=${count} />`}
    <//>
  `;
}

function RateField({ count }) {
  const [rate, setRate] = useState(USUAL_RATE);
  const hint = rate > 0 ? count > 0 && `takes about ${duration(Math.max(1000, (1000 * count) / rate))}` : "no limit";
  return html`
    <${Field} label="Messages a second" hint=${hint}>
      <input name="rate" type="number" min="1" max="1000000" value=${rate} onInput=${(event) => setRate(event.target.value)} />
    <//>
  `;
}
