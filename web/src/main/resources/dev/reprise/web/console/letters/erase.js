import { flowUrl, get, post } from "../api.js";
import { counted, number } from "../format.js";
import { html, useState } from "../preact.js";
import { confirmAction } from "../widgets/dialog.js";
import { Acknowledgement, ActionForm, Field } from "../widgets/form.js";
import { Notice } from "../widgets/states.js";

const EFFECT = "Bodies, originals, headers, traces and notes are removed, whatever the dead letter's status. The audit entry holds none of them.";

// What is searched for is personal data, so it stays out of the page's URL and the browser's history.
export function EraseForm({ flow }) {
  const [result, setResult] = useState();
  async function find({ by, text }) {
    const match = { [by]: text };
    const { total } = await get(flowUrl(flow, ["dead-letters"], { ...match, status: "all", limit: 0 }));
    confirmErasure(flow, match, total, setResult);
  }
  return html`
    <${ActionForm} act=${find} submit="Find matches…" tone="">
      <p>${EFFECT}</p>
      <${Field} label="Erase by">
        <select name="by">
          <option value="key">Key</option>
          <option value="id">Id</option>
          <option value="q">Any text</option>
        </select>
      <//>
      <${Field} label="Value"><input name="text" required maxlength="500" autocomplete="off" /><//>
      ${result && html`<${Notice} tone=${remains(result) ? "warn" : "good"} title=${erased(result)}>${remains(result)}<//>`}
    <//>
  `;
}

export function confirmErasure(flow, match, total, then) {
  confirmAction({
    title: `Erase ${counted(total, "dead letter")} for good?`,
    text: EFFECT,
    submit: "Erase",
    tone: "danger",
    children: html`<${Acknowledgement}>I know that this cannot be undone<//>`,
    async act({ reason }) {
      const result = await post(flowUrl(flow, ["erase"]), { ...match, reason });
      then(result);
      return `${erased(result)} ${remains(result)}`;
    },
  });
}

const erased = (result) => `Erased ${counted(result.erased, "dead letter")}.`;

function remains({ stillQueued, stillHeld }) {
  if (stillQueued === 0 && stillHeld === 0) return "";
  return `Matches still on their way were not erased: ${number(stillQueued)} queued and ${number(stillHeld)} held.`;
}
