import { actOn } from "../letters/actions.js";
import { html, useEffect, useMemo, useRef, useState } from "../preact.js";
import { Acknowledgement, ActionForm, ReasonField } from "../widgets/form.js";
import { announce } from "../widgets/toast.js";
import { Difference } from "./difference.js";
import { asEdited, forEditing } from "./exact-text.js";
import { jsonError, looksLikeJson } from "./json.js";

/** Edits the body as text. It is never parsed and written again, which would change numbers, escapes and spacing. */
export function Editor({ flow, letter, done }) {
  const [original] = useState(letter.body.text);
  const [typed, setTyped] = useState(() => forEditing(original));
  const body = useMemo(() => asEdited(original, typed), [typed]);
  const json = looksLikeJson(original) || looksLikeJson(body);
  const error = useMemo(() => json && jsonError(body), [body]);

  const area = useRef();
  useEffect(() => {
    area.current.closest(".card").scrollIntoView();
    area.current.focus();
  }, []);

  async function replay({ reason }) {
    announce(await actOn(flow, letter, "replay", { body, reason }));
    done();
    scrollTo(0, 0);
  }

  return html`
    <${ActionForm} act=${replay} submit="Replay with these changes" blocked=${body === original} cancel=${done}>
      <textarea ref=${area} class="code" aria-label="Body" aria-describedby="json-check" aria-invalid=${Boolean(error)}
        rows=${Math.min(24, Math.max(6, typed.split("\n").length + 1))} spellcheck=${false} autocapitalize="off" autocorrect=${false}
        value=${typed} onInput=${(event) => setTyped(event.target.value)} />
      <p id="json-check" class="verdict ${error ? "bad" : "good"}" role="status">${json && (error ? `Not valid JSON: ${error}` : "Valid JSON")}</p>
      ${body === original ? html`<p class="muted">Nothing is changed yet.</p>` : html`<${Difference} before=${original} after=${body} />`}
      ${error && body !== original && html`<${Acknowledgement}>Replay it although it is not valid JSON<//>`}
      <${ReasonField} />
    <//>
  `;
}
