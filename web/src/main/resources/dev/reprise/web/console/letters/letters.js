import { flowUrl } from "../api.js";
import { counted, number } from "../format.js";
import { BulkActions } from "../jobs/start.js";
import { html } from "../preact.js";
import { useResource } from "../resource.js";
import { flowLink, letterLink, linkWith } from "../route.js";
import { Badge } from "../widgets/badge.js";
import { Card } from "../widgets/card.js";
import { Choices } from "../widgets/choices.js";
import { ExportLinks } from "../widgets/export-links.js";
import { Empty, Loaded } from "../widgets/states.js";
import { clipped, PagedTable, paging } from "../widgets/table.js";
import { Time } from "../widgets/time.js";
import { CauseTable } from "./causes.js";
import { FilterBar, filterOf, narrowed } from "./filter.js";

const MOST_CAUSES = 200;

// Not live: in a storm, rows would move from under the pointer.
export function Letters({ flow, query }) {
  const filter = filterOf(query);
  const grouped = query.view === "causes";
  const found = useResource(flowUrl(flow, ["dead-letters"], { ...filter, ...(grouped ? { limit: 0 } : paging(query)) }));
  const total = found.data?.total;
  const views = [
    { title: "Messages", link: linkWith({ view: undefined }), current: !grouped },
    { title: "By cause", link: linkWith({ view: "causes", offset: undefined }), current: grouped },
  ];
  const tools = html`
    ${total > 0 && html`<${ExportLinks} url=${(format) => flowUrl(flow, ["export"], { ...filter, format })} />`}
    <${Choices} label="View" choices=${views} />
    ${total > 0 && html`<${BulkActions} flow=${flow} filter=${filter} />`}
  `;
  const empty = narrowed(filter)
    ? html`
        <${Empty} title="No dead letter matches">
          ${filter.status !== "all" && html`<a href=${linkWith({ status: "all" })}>Search every status</a> or `}
          <a href=${flowLink(flow, ["dead-letters"])}>${filter.status === "all" ? "Clear" : "clear"} the search</a>.
        <//>
      `
    : html`<${Empty} title="No dead letters here">A message comes here when its failure is fatal or its retries are used up.<//>`;

  return html`
    <${FilterBar} flow=${flow} filter=${filter} />
    <${Card} title=${total === undefined ? "Dead letters" : counted(total, "dead letter")} tools=${tools}>
      <${Loaded} resource=${found}>
        ${(page) =>
          grouped
            ? html`<${Groups} flow=${flow} filter=${filter} empty=${empty} />`
            : html`<${PagedTable} page=${page} query=${query} columns=${columns(flow)} empty=${empty} />`}
      <//>
    <//>
  `;
}

function Groups({ flow, filter, empty }) {
  const causes = useResource(flowUrl(flow, ["causes"], { ...filter, limit: MOST_CAUSES }));
  return html`
    <${Loaded} resource=${causes}>
      ${(groups) => html`
        <${CauseTable} flow=${flow} filter=${filter} groups=${groups} empty=${empty} />
        ${groups.length === MOST_CAUSES && html`<p class="pager">These are the ${MOST_CAUSES} largest groups. Search to see others.</p>`}
      `}
    <//>
  `;
}

const columns = (flow) => [
  { title: "Message", kind: "name", cell: ({ id, key }) => html`<a class="strong" href=${letterLink(flow, id)}>${clipped(key || id)}</a>` },
  { title: "Reason", kind: "wide", cell: ({ reason }) => clipped(reason) },
  { title: "Retry count", kind: "figure", cell: ({ retryCount }) => number(retryCount) },
  { title: "Failed", cell: ({ deadAt }) => html`<${Time} at=${deadAt} />` },
  { title: "Status", cell: ({ status }) => html`<${Badge} state=${status} />` },
];
