import { html, useEffect, useLayoutEffect, useRef, useState } from "../preact.js";
import { ActionForm, ReasonField } from "./form.js";
import { announce } from "./toast.js";

// Dialogs live outside the pages, so that a live update never changes or closes what is being confirmed.
let show;

export const openDialog = (dialog) => show(dialog);

export const confirmAction = (properties) => openDialog(html`<${Confirmation} ...${properties} />`);

export function DialogHost() {
  const [dialog, setDialog] = useState(null);
  show = setDialog;
  useEffect(() => addEventListener("hashchange", () => setDialog(null)), []);
  return dialog;
}

/** Asks before an action and takes its reason. `act(fields)` resolves to the sentence that reports success. */
export function Confirmation({ title, text, act, children, ...form }) {
  const dialog = useRef();
  useLayoutEffect(() => dialog.current.showModal(), []);
  const close = () => dialog.current?.close();

  async function actAndClose(fields) {
    announce(await act(fields));
    close();
  }

  return html`
    <dialog ref=${dialog} aria-labelledby="dialog-title" onClose=${() => show(null)}>
      <h2 id="dialog-title">${title}</h2>
      <${ActionForm} act=${actAndClose} cancel=${close} ...${form}>
        <p>${text}</p>
        ${children}
        <${ReasonField} />
      <//>
    </dialog>
  `;
}
