import { counted } from "../format.js";
import { RunningJobs } from "../jobs/jobs.js";
import { TopCauses } from "../letters/causes.js";
import { html } from "../preact.js";
import { Pipeline } from "./pipeline.js";
import { DeadLetterTrend, RateTrend } from "./trends.js";

export function Overview({ flow, query }) {
  return html`
    <${Pipeline} flow=${flow} />
    <${RunningJobs} flow=${flow} />
    <${TopCauses} flow=${flow} />
    <div class="columns">
      <${RateTrend} flow=${flow} />
      <${DeadLetterTrend} flow=${flow} query=${query} />
    </div>
    ${flow.unverified?.length > 0 &&
    html`
      <details class="muted">
        <summary>${counted(flow.unverified.length, "broker setting")} could not be verified</summary>
        <ul>${flow.unverified.map((sentence) => html`<li>${sentence}</li>`)}</ul>
      </details>
    `}
  `;
}
