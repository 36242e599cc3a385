import { flowUrl } from "../api.js";
import { number } from "../format.js";
import { startJob } from "../jobs/start.js";
import { html } from "../preact.js";
import { SELDOM, useResource } from "../resource.js";
import { mayOperate } from "../rights.js";
import { flowLink } from "../route.js";
import { Card } from "../widgets/card.js";
import { Empty, Loaded } from "../widgets/states.js";
import { clipped, Table } from "../widgets/table.js";
import { Time } from "../widgets/time.js";

const TOP = 5;

export function TopCauses({ flow }) {
  const causes = useResource(flowUrl(flow, ["causes"], { limit: TOP }), SELDOM);
  const all = causes.data?.length === TOP && html`<a class="button quiet" href=${flowLink(flow, ["dead-letters"], { view: "causes" })}>All causes</a>`;
  const empty = html`<${Empty} title="No open dead letters">When a message fails for good, its cause shows here.<//>`;
  return html`
    <${Card} title="Top causes" hint="of open dead letters" tools=${all}>
      <${Loaded} resource=${causes}>${(groups) => html`<${CauseTable} flow=${flow} filter=${{}} groups=${groups} empty=${empty} />`}<//>
    <//>
  `;
}

/** The groups of the dead letters that match `filter`. Each leads to its list, and can be replayed. */
export function CauseTable({ flow, filter, groups, empty }) {
  const largest = Math.max(...groups.map(({ count }) => count));
  const only = ({ cause }) => ({ ...filter, cause });
  const columns = [
    {
      title: "Cause",
      kind: "wide",
      cell: (group) => html`<a class="strong" href=${flowLink(flow, ["dead-letters"], only(group))}>${clipped(group.label)}</a>`,
    },
    {
      title: "Messages",
      kind: "figure",
      cell: ({ count }) => html`<span class="share"><b>${number(count)}</b><i><i style=${{ width: `${(100 * count) / largest}%` }} /></i></span>`,
    },
    { title: "First", cell: ({ firstAt }) => html`<${Time} at=${firstAt} />` },
    { title: "Latest", cell: ({ lastAt }) => html`<${Time} at=${lastAt} />` },
  ];
  if (mayOperate(flow) && (filter.status ?? "open") === "open") {
    columns.push({
      title: "Action",
      kind: "tools",
      cell: (group) => html`<button onClick=${() => startJob(flow, "replay", only(group), group.label)}>Replay all…</button>`,
    });
  }
  return html`<${Table} columns=${columns} rows=${groups.map((group) => ({ ...group, id: group.cause }))} empty=${empty} />`;
}

/** The readable label of a cause, which URLs and jobs know only by its opaque name. */
export function CauseLabel({ flow, cause }) {
  const { data } = useResource(flowUrl(flow, ["causes"], { cause, status: "all", limit: 1 }));
  return data?.[0]?.label ?? (data ? cause : "…");
}
