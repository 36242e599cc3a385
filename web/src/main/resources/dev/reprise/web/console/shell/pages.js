import { Administration } from "../flow/administration.js";
import { Audit } from "../flow/audit.js";
import { FlowHeader } from "../flow/header.js";
import { HeldKeys } from "../flow/held-keys.js";
import { Overview } from "../flow/overview.js";
import { Tier } from "../flow/tier.js";
import { Job } from "../jobs/job.js";
import { Jobs } from "../jobs/jobs.js";
import { Letter } from "../letters/letter.js";
import { Letters } from "../letters/letters.js";
import { html } from "../preact.js";
import { mayAdminister } from "../rights.js";
import { flowLink } from "../route.js";
import { Empty } from "../widgets/states.js";

/** The pages of a flow: `#/flows/{flow}/{path}` shows `list`, and `#/flows/{flow}/{path}/{id}` shows `item`. */
const SECTIONS = [
  { title: "Overview", list: Overview },
  { path: "dead-letters", title: "Dead letters", list: Letters, item: Letter, count: (flow) => flow.openDeadLetters },
  { path: "tiers", title: "Waiting", list: Tier, item: Tier, offered: (flow) => flow.queues.some((queue) => queue.tier) },
  {
    path: "held-keys",
    title: "Held keys",
    list: HeldKeys,
    count: (flow) => flow.heldKeys,
    offered: (flow) => flow.mode === "ordered" || flow.heldKeys > 0,
  },
  { path: "jobs", title: "Jobs", list: Jobs, item: Job },
  { path: "audit", title: "Audit", list: Audit },
  { path: "administration", title: "Administration", list: Administration, offered: mayAdminister },
];

export function pageTitle({ segments: [, name, path] }) {
  return [path && SECTIONS.find((section) => section.path === path)?.title, name, "Reprise"].filter(Boolean).join(" · ");
}

export function Page({ route: { segments, query }, flows }) {
  if (segments.length === 0) {
    if (flows.length === 0) {
      return html`<${Empty} title="No flows to show">None is deployed, or you have no role in any of them.<//>`;
    }
    return flows.map((flow) => html`<${FlowPage} key=${flow.name} flow=${flow} query=${query} />`);
  }
  const [root, name, path, id] = segments;
  const flow = root === "flows" && flows.find((candidate) => candidate.name === name);
  return flow ? html`<${FlowPage} flow=${flow} path=${path} id=${id} query=${query} />` : html`<${NotFound} />`;
}

function FlowPage({ flow, path, id, query }) {
  const sections = SECTIONS.filter(({ offered }) => offered?.(flow) ?? true);
  const section = sections.find((candidate) => candidate.path === path);
  const View = section?.[id === undefined ? "list" : "item"] ?? NotFound;
  const tabs = sections.map((tab) => ({
    title: tab.title,
    link: flowLink(flow, tab.path ? [tab.path] : []),
    count: tab.count?.(flow),
    current: tab === section,
  }));
  return html`
    <section class="flow stack" aria-label=${flow.name}>
      <${FlowHeader} flow=${flow} tabs=${tabs} />
      <${View} flow=${flow} id=${id} query=${query} />
    </section>
  `;
}

function NotFound() {
  return html`
    <${Empty} title="There is nothing here">
      The link is out of date, or you have no right to see its page. <a href="#/">See all flows</a>
    <//>
  `;
}
