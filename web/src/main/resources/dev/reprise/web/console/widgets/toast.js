import { html, useEffect, useState } from "../preact.js";

const SHOWN_FOR = 6000;
let show;

/** Confirms an action, on the screen and to screen readers. */
export const announce = (text) => show({ text });

export function Toast() {
  const [message, setMessage] = useState();
  show = setMessage;
  useEffect(() => {
    const timer = setTimeout(setMessage, SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [message]);
  return html`<div class="toast" role="status">${message && html`<p>${message.text}</p>`}</div>`;
}
