import { capitalized } from "../format.js";
import { html } from "../preact.js";

const TONES = {
  good: ["running", "replayed", "finished", "done"],
  warn: ["paused", "retrying", "failedAgain"],
  bad: ["stopped", "stalled", "open", "dead", "halted", "error"],
};

export const toneOf = (state) => Object.keys(TONES).find((tone) => TONES[tone].includes(state)) ?? "plain";

export const stateName = (state) => capitalized(state.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));

/** The state of a flow, dead letter, blocker, job or outcome. */
export function Badge({ state }) {
  return html`<span class="badge ${toneOf(state)}"><span class="dot" />${stateName(state)}</span>`;
}
