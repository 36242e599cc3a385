import { flowUrl, post } from "../api.js";
import { duration } from "../format.js";
import { html } from "../preact.js";
import { mayOperate } from "../rights.js";
import { confirmAction } from "../widgets/dialog.js";
import { Field } from "../widgets/form.js";

const PAUSES = [5, 15, 60, 240, 1440].map((minutes) => minutes * 60_000);

export function FlowControls({ flow }) {
  if (!mayOperate(flow)) return null;
  const halted = flow.state === "paused" || flow.state === "stopped";
  return html`
    <div class="row">
      ${flow.state === "stopped" && html`<button onClick=${() => skip(flow)}>Skip the message</button>`}
      <button class=${halted ? "primary" : ""} onClick=${() => (halted ? resume : pause)(flow)}>${halted ? "Resume" : "Pause"}</button>
    </div>
  `;
}

function pause(flow) {
  confirmAction({
    title: `Pause ${flow.name}?`,
    text: "The listener gets no more messages, on any node. They wait on the queue and lose no attempt.",
    submit: "Pause",
    children: html`
      <${Field} label="For how long">
        <select name="millis">
          <option value="">Until someone resumes it</option>
          ${PAUSES.map((millis) => html`<option value=${millis}>${duration(millis)}</option>`)}
        </select>
      <//>
    `,
    async act({ millis, reason }) {
      await post(flowUrl(flow, ["pause"]), { reason, until: millis && new Date(Date.now() + Number(millis)) });
      return `Paused ${flow.name}.`;
    },
  });
}

function resume(flow) {
  confirmAction({
    title: `Resume ${flow.name}?`,
    text:
      flow.state === "stopped"
        ? "The message that stopped the flow is tried again. If it fails, the flow stops again."
        : "The listener starts on the messages that have been waiting.",
    submit: "Resume",
    act: (fields) => post(flowUrl(flow, ["resume"]), fields).then(() => `Resumed ${flow.name}.`),
  });
}

function skip(flow) {
  confirmAction({
    title: "Skip the failed message?",
    text: "It becomes a dead letter, which you can repair and replay. The flow goes on with the next message.",
    submit: "Skip and resume",
    act: (fields) => post(flowUrl(flow, ["skip"]), fields).then(() => "Skipped the message."),
  });
}
