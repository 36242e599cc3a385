import { flowUrl, post } from "../api.js";
import { counted, number } from "../format.js";
import { EraseForm } from "../letters/erase.js";
import { html } from "../preact.js";
import { Card } from "../widgets/card.js";
import { confirmAction } from "../widgets/dialog.js";
import { Acknowledgement } from "../widgets/form.js";

const HAND_BACK =
  "Waiting and held messages return to the main queue in key order, open dead letters return to the dead-letter queue, and any pause is lifted.";

export function Administration({ flow }) {
  return html`
    <div class="columns">
      <${Card} title="Erase personal data"><${EraseForm} flow=${flow} /><//>
      <${Card} title="Hand messages back to the broker">
        <div class="action">
          <p>Do this before you remove Reprise from the application. ${HAND_BACK}</p>
          <footer class="row"><button onClick=${() => handBack(flow)}>Hand back…</button></footer>
        </div>
      <//>
    </div>
  `;
}

function handBack(flow) {
  confirmAction({
    title: `Hand back all of ${flow.name}?`,
    text: HAND_BACK,
    submit: "Hand back",
    tone: "danger",
    children: html`<${Acknowledgement}>I am taking Reprise out of this flow<//>`,
    async act(fields) {
      const { waiting, held, deadLetters } = await post(flowUrl(flow, ["hand-back"]), fields);
      return `Handing back ${number(waiting)} waiting and ${number(held)} held messages, and ${counted(deadLetters, "dead letter")}.`;
    },
  });
}
