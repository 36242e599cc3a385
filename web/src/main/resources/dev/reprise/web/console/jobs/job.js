import { flowUrl, post } from "../api.js";
import { number } from "../format.js";
import { CauseLabel } from "../letters/causes.js";
import { html } from "../preact.js";
import { OFTEN, SELDOM, useResource } from "../resource.js";
import { mayOperate } from "../rights.js";
import { letterLink, linkWith } from "../route.js";
import { Badge, stateName } from "../widgets/badge.js";
import { Card, Facts } from "../widgets/card.js";
import { Choices } from "../widgets/choices.js";
import { confirmAction } from "../widgets/dialog.js";
import { Empty, Loaded, Notice } from "../widgets/states.js";
import { clipped, PagedTable, paging } from "../widgets/table.js";
import { Time } from "../widgets/time.js";
import { jobTitle, OUTCOMES, Progress } from "./progress.js";

export function Job({ flow, id, query }) {
  const resource = useResource(flowUrl(flow, ["jobs", id]), OFTEN);
  return html`
    <${Loaded} resource=${resource}>
      ${(job) => html`
        ${job.state === "halted" && html`<${Notice} tone="bad" title="The job stopped by itself">${job.detail}<//>`}
        ${job.state === "running" && job.detail && html`<${Notice} tone="warn" title="The job is waiting">${job.detail}<//>`}
        <${Summary} flow=${flow} job=${job} />
        <${Outcomes} flow=${flow} job=${job} query=${query} />
      `}
    <//>
  `;
}

function Summary({ flow, job }) {
  const tools = html`
    <${Badge} state=${job.state} />
    ${job.state === "running" && mayOperate(flow) && html`<button onClick=${() => cancel(flow, job)}>Cancel the job</button>`}
  `;
  const facts = [
    ["Cause", job.cause && html`<${CauseLabel} flow=${flow} cause=${job.cause} />`],
    ["Rate limit", job.ratePerSecond ? `${number(job.ratePerSecond)} a second` : "none"],
    ["Started", html`<${Time} exact at=${job.startedAt} /> by ${job.user}`],
    ["Ended", job.endedAt && html`<${Time} exact at=${job.endedAt} />`],
    ["Reason", job.reason],
  ];
  return html`<${Card} title=${jobTitle(job)} tools=${tools}><${Progress} job=${job} /><${Facts} entries=${facts} /><//>`;
}

function Outcomes({ flow, job, query }) {
  const outcomes = useResource(
    flowUrl(flow, ["jobs", job.id, "outcomes"], { outcome: query.outcome, ...paging(query) }),
    job.state === "running" ? OFTEN : SELDOM,
  );
  const choices = [undefined, ...OUTCOMES.filter((outcome) => job.outcomes[outcome] > 0)].map((outcome) => ({
    title: stateName(outcome ?? "all"),
    link: linkWith({ outcome, offset: undefined }),
    current: outcome === query.outcome,
    count: job.outcomes[outcome],
  }));
  const columns = [
    { title: "Message", kind: "name", cell: ({ id, key }) => html`<a href=${letterLink(flow, id)}>${clipped(key || id)}</a>` },
    { title: "Outcome", cell: ({ outcome }) => html`<${Badge} state=${outcome} />` },
    { title: "Detail", kind: "wide", cell: ({ detail }) => detail && clipped(detail) },
  ];
  const empty = html`<${Empty} title="No message has this outcome" />`;
  return html`
    <${Card} title="Outcomes" tools=${html`<${Choices} label="Outcome" choices=${choices} />`}>
      <${Loaded} resource=${outcomes}>${(page) => html`<${PagedTable} page=${page} query=${query} columns=${columns} empty=${empty} />`}<//>
    <//>
  `;
}

function cancel(flow, job) {
  confirmAction({
    title: "Cancel this job?",
    text: "What it has done stays done. The other dead letters stay as they are.",
    submit: "Cancel the job",
    act: (fields) => post(flowUrl(flow, ["jobs", job.id, "cancel"]), fields).then(() => "Cancelled the job."),
  });
}
