import { counted, duration, number } from "../format.js";
import { ACTIONS } from "../letters/actions.js";
import { html } from "../preact.js";
import { stateName, toneOf } from "../widgets/badge.js";

export const OUTCOMES = ["done", "failedAgain", "error", "skipped", "pending"];

export const jobTitle = ({ action, total }) => `${ACTIONS[action].name} ${counted(total, "dead letter")}`;

export function Progress({ job: { total, outcomes, state, ratePerSecond } }) {
  const pending = outcomes.pending ?? 0;
  const handled = total - pending;
  const reached = OUTCOMES.filter((outcome) => outcome !== "pending" && outcomes[outcome] > 0);
  const notes = [
    `${number(handled)} of ${number(total)}`,
    ...reached.filter((outcome) => outcome !== "done").map((outcome) => `${number(outcomes[outcome])} ${stateName(outcome).toLowerCase()}`),
    state === "running" && ratePerSecond && pending > ratePerSecond && `about ${duration((1000 * pending) / ratePerSecond)} left`,
  ];
  return html`
    <div class="progress">
      <div role="progressbar" aria-label="Progress" aria-valuemin="0" aria-valuemax=${total} aria-valuenow=${handled}>
        ${reached.map((outcome) => html`<i key=${outcome} class=${toneOf(outcome)} style=${{ width: `${(100 * outcomes[outcome]) / total}%` }} />`)}
      </div>
      <small>${notes.filter(Boolean).join(" · ")}</small>
    </div>
  `;
}
