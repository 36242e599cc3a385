import { flowUrl } from "../api.js";
import { html } from "../preact.js";
import { useResource } from "../resource.js";
import { Card } from "../widgets/card.js";
import { ExportLinks } from "../widgets/export-links.js";
import { Empty, Loaded } from "../widgets/states.js";
import { PagedTable, paging } from "../widgets/table.js";
import { Time } from "../widgets/time.js";

const COLUMNS = [
  { title: "When", cell: ({ at }) => html`<${Time} exact at=${at} />` },
  { title: "Who", cell: ({ user }) => user },
  { title: "Action", cell: ({ action }) => html`<b>${action}</b>` },
  { title: "What", kind: "wide", cell: ({ target, detail }) => html`<p>${detail}</p>${target && html`<code class="muted">${target}</code>`}` },
  { title: "Reason", kind: "name", cell: ({ reason }) => reason },
];

export function Audit({ flow, query }) {
  const entries = useResource(flowUrl(flow, ["audit"], paging(query)));
  const exports = html`<${ExportLinks} url=${(format) => flowUrl(flow, ["audit", "export"], { format })} />`;
  const empty = html`<${Empty} title="Nobody has done anything yet">Every action and export is recorded here.<//>`;
  return html`
    <${Card} title="Audit trail" hint="newest first" tools=${exports}>
      <${Loaded} resource=${entries}>${(page) => html`<${PagedTable} page=${page} query=${query} columns=${COLUMNS} empty=${empty} />`}<//>
    <//>
  `;
}
