import { html, useState } from "../preact.js";
import { Notice } from "./states.js";

/** A form's fields that were filled in. */
export const filledIn = (form) => Object.fromEntries([...new FormData(form)].filter(([, value]) => value !== ""));

/** A form that runs `act(fields, form)` once at a time, and on failure keeps its input and shows why. */
export function ActionForm({ act, submit, tone = "primary", blocked, cancel, children }) {
  const [{ busy, error }, setState] = useState({});

  async function onSubmit(event) {
    event.preventDefault();
    if (busy || blocked) return;
    setState({ busy: true });
    try {
      await act(filledIn(event.target), event.target);
      setState({});
    } catch (failure) {
      setState({ error: failure });
    }
  }

  // aria-disabled rather than disabled, which would drop the keyboard's focus.
  return html`
    <form class="action" onSubmit=${onSubmit}>
      ${children} ${error && html`<${Notice} tone="bad" title="That did not work">${error.message}<//>`}
      <footer class="row">
        ${cancel && html`<button type="button" onClick=${cancel}>Go back</button>`}
        <button type="submit" class=${tone} aria-disabled=${Boolean(busy || blocked)}>${submit}</button>
      </footer>
    </form>
  `;
}

export function Field({ label, hint, children }) {
  return html`<label class="field"><span>${label}${hint && html` <small>${hint}</small>`}</span>${children}</label>`;
}

export function ReasonField() {
  return html`<${Field} label="Reason" hint="optional, for the audit trail"><input name="reason" maxlength="500" autocomplete="off" /><//>`;
}

/** A box that must be ticked before the form can be sent. */
export function Acknowledgement({ children }) {
  return html`<label class="check"><input type="checkbox" required />${children}</label>`;
}
