import { flowUrl, post } from "../api.js";
import { html } from "../preact.js";
import { mayOperate } from "../rights.js";
import { Card } from "../widgets/card.js";
import { ActionForm, Field } from "../widgets/form.js";
import { Time } from "../widgets/time.js";
import { ACTIONS } from "./actions.js";

const OTHER_ACTIONS = { edit: "Edited", "hand-back": "Handed back" };

export function Timeline({ flow, letter }) {
  async function addNote(fields, form) {
    await post(flowUrl(flow, ["dead-letters", letter.id, "notes"]), fields);
    form.reset();
  }
  return html`
    <${Card} title="Timeline">
      <ol class="timeline">
        ${events(letter).map(
          ({ at, tone, title, text }) => html`
            <li class=${tone}>
              <b>${title}</b>
              <${Time} exact at=${at} />
              ${text && html`<p>${text}</p>`}
            </li>
          `,
        )}
      </ol>
      ${mayOperate(flow) &&
      html`
        <${ActionForm} act=${addNote} submit="Add note" tone="">
          <${Field} label="Note"><textarea name="text" rows="2" required maxlength="4000" /><//>
        <//>
      `}
    <//>
  `;
}

function events({ sentAt, attempts, deadAt, notes, actions }) {
  return [
    ...(sentAt ? [{ at: sentAt, tone: "plain", title: "Sent" }] : []),
    ...attempts.map(({ at, reason }, index) => ({ at, tone: "warn", title: `Attempt ${index + 1} failed`, text: reason })),
    { at: deadAt, tone: "bad", title: "Dead-lettered" },
    ...notes.map(({ at, user, text }) => ({ at, tone: "accent", title: `Note by ${user}`, text })),
    ...actions.map(({ at, user, action, reason }) => ({
      at,
      tone: action === "replay" ? "good" : "plain",
      title: `${ACTIONS[action]?.done ?? OTHER_ACTIONS[action] ?? action} by ${user}`,
      text: reason,
    })),
  ].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
