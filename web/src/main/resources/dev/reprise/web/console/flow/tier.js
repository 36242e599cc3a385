import { flowUrl, post } from "../api.js";
import { counted, number } from "../format.js";
import { html } from "../preact.js";
import { SELDOM, useResource } from "../resource.js";
import { mayOperate } from "../rights.js";
import { flowLink } from "../route.js";
import { Card } from "../widgets/card.js";
import { Choices } from "../widgets/choices.js";
import { confirmAction } from "../widgets/dialog.js";
import { Empty, Loaded } from "../widgets/states.js";
import { clipped, Table } from "../widgets/table.js";
import { Time } from "../widgets/time.js";

const COLUMNS = [
  { title: "Message", kind: "name", cell: ({ key, id }) => clipped(key ?? id) },
  { title: "Last failure", kind: "wide", cell: ({ reason }) => clipped(reason) },
  { title: "Retry", kind: "figure", cell: ({ retryCount }) => number(retryCount) },
  { title: "Failed", cell: ({ since }) => html`<${Time} at=${since} />` },
  { title: "Due", cell: ({ dueAt }) => html`<${Time} at=${dueAt} />` },
];

export function Tier({ flow, id }) {
  const tiers = flow.queues.filter((queue) => queue.tier);
  const tier = id ?? tiers[0].tier;
  const waiting = useResource(flowUrl(flow, ["tiers", tier]), SELDOM);
  const total = waiting.data?.total;
  const choices = tiers.map((queue) => ({
    title: queue.name,
    link: flowLink(flow, ["tiers", queue.tier]),
    current: queue.tier === tier,
    count: queue.depth,
  }));
  const retry = mayOperate(flow) && total > 0 && html`<button class="primary" onClick=${() => retryNow(flow, tier, total)}>Retry now</button>`;
  const empty = html`<${Empty} title="Nothing waits here">A failed message waits in a tier until its next attempt is due.<//>`;
  return html`
    <${Choices} label="Tiers" choices=${choices} />
    <${Card} title=${`${counted(total, "message")} waiting`} tools=${retry}
      hint=${total > waiting.data?.items.length && `the first ${waiting.data.items.length} due are shown`}>
      <${Loaded} resource=${waiting}>${({ items }) => html`<${Table} columns=${COLUMNS} rows=${items} empty=${empty} />`}<//>
    <//>
  `;
}

function retryNow(flow, tier, total) {
  confirmAction({
    title: `Retry ${counted(total, "message")} now?`,
    text: `Everything in tier ${tier} goes back to the listener without waiting. A message that fails again uses up an attempt.`,
    submit: "Retry now",
    act: (fields) => post(flowUrl(flow, ["tiers", tier, "retry"]), fields).then(() => `Retrying tier ${tier}.`),
  });
}
