import { flowUrl } from "../api.js";
import { counted, number } from "../format.js";
import { html } from "../preact.js";
import { SELDOM, useResource } from "../resource.js";
import { flowLink, go, letterLink } from "../route.js";
import { Badge } from "../widgets/badge.js";
import { Card } from "../widgets/card.js";
import { filledIn } from "../widgets/form.js";
import { SearchBox } from "../widgets/search-box.js";
import { Empty, Loaded } from "../widgets/states.js";
import { clipped, PagedTable, paging } from "../widgets/table.js";
import { Time } from "../widgets/time.js";

const SINCE = { title: "Held since", cell: ({ since }) => html`<${Time} at=${since} />` };

/** All held keys or, with `key` in the query, that key and its line. */
export function HeldKeys({ flow, query }) {
  const { key } = query;
  const keyPaging = key ? {} : query;
  const keys = useResource(flowUrl(flow, ["held-keys"], { key, ...paging(keyPaging) }), SELDOM);
  const link = (filter) => flowLink(flow, ["held-keys"], filter);
  const columns = [
    { title: "Key", kind: "name", cell: (held) => html`<a href=${link({ key: held.key })}>${clipped(held.key)}</a>` },
    { title: "Blocked by", kind: "wide", cell: (held) => html`<${Blocker} flow=${flow} held=${held} />` },
    { title: "In line", kind: "figure", cell: ({ held }) => number(held) },
    SINCE,
  ];
  const empty = html`
    <${Empty} title=${key ? "This key is not held" : "No key is held"}>
      A key is held while one of its messages waits for a retry or is an open dead letter.
    <//>
  `;
  function search(event) {
    event.preventDefault();
    go(link(filledIn(event.target)));
  }
  return html`
    <form class="row" role="search" onSubmit=${search}><${SearchBox} name="key" value=${key} label="Find a key" /></form>
    <${Card} title=${counted(keys.data?.total, "held key")} hint="longest held first">
      <${Loaded} resource=${keys}>
        ${(page) => html`<${PagedTable} page=${page} query=${keyPaging} columns=${columns} empty=${empty} />`}
      <//>
    <//>
    ${key && keys.data?.total > 0 && html`<${Line} flow=${flow} query=${query} />`}
  `;
}

function Blocker({ flow, held: { blockerId, blockerState } }) {
  const id = html`<code>${blockerId}</code>`;
  return html`
    <span class="row">
      <${Badge} state=${blockerState} />${blockerState === "dead" ? html`<a href=${letterLink(flow, blockerId)}>${id}</a>` : id}
    </span>
  `;
}

function Line({ flow, query }) {
  const line = useResource(flowUrl(flow, ["held-keys", "line"], { key: query.key, ...paging(query) }), SELDOM);
  const columns = [{ title: "Message", kind: "wide", cell: ({ id }) => html`<code>${id}</code>` }, SINCE];
  const empty = html`<${Empty} title="Nothing is in line">Later messages of this key will wait here.<//>`;
  return html`
    <${Card} title="Its line" hint="released in this order">
      <${Loaded} resource=${line}>${(page) => html`<${PagedTable} page=${page} query=${query} columns=${columns} empty=${empty} />`}<//>
    <//>
  `;
}
