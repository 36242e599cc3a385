import { flowUrl } from "../api.js";
import { html } from "../preact.js";
import { OFTEN, SELDOM, useResource } from "../resource.js";
import { flowLink } from "../route.js";
import { Badge } from "../widgets/badge.js";
import { Card } from "../widgets/card.js";
import { Empty, Loaded } from "../widgets/states.js";
import { Table } from "../widgets/table.js";
import { Time } from "../widgets/time.js";
import { jobTitle, Progress } from "./progress.js";

export function Jobs({ flow }) {
  const jobs = useResource(flowUrl(flow, ["jobs"]), OFTEN);
  const empty = html`
    <${Empty} title="No jobs yet">
      A job replays, discards or restores many <a href=${flowLink(flow, ["dead-letters"])}>dead letters</a> at once.
    <//>
  `;
  return html`
    <${Card} title="Jobs" hint="newest first">
      <${Loaded} resource=${jobs}>${(rows) => html`<${Table} columns=${columns(flow)} rows=${rows} empty=${empty} />`}<//>
    <//>
  `;
}

/** Shown on the overview, so that a second operator does not start the same work. */
export function RunningJobs({ flow }) {
  const { data = [] } = useResource(flowUrl(flow, ["jobs"], { limit: 10 }), SELDOM);
  const running = data.filter(({ state }) => state === "running");
  return running.length > 0 && html`<${Card} title="Running jobs"><${Table} columns=${columns(flow)} rows=${running} /><//>`;
}

const columns = (flow) => [
  { title: "Job", cell: (job) => html`<a class="strong" href=${flowLink(flow, ["jobs", job.id])}>${jobTitle(job)}</a>` },
  { title: "Progress", kind: "wide", cell: (job) => html`<${Progress} job=${job} />` },
  { title: "By", cell: ({ user }) => user },
  { title: "Started", cell: ({ startedAt }) => html`<${Time} at=${startedAt} />` },
  { title: "State", cell: ({ state }) => html`<${Badge} state=${state} />` },
];
