import { flowUrl, post } from "../api.js";
import { html } from "../preact.js";
import { mayAdminister, mayOperate } from "../rights.js";
import { flowLink, go } from "../route.js";
import { confirmAction } from "../widgets/dialog.js";
import { confirmErasure } from "./erase.js";

/** What each action is called and does, for one dead letter and for a job alike. */
export const ACTIONS = {
  replay: {
    name: "Replay",
    done: "Replayed",
    from: "open",
    effect: "A replayed message goes back to the listener with a fresh retry count.",
  },
  discard: {
    name: "Discard",
    done: "Discarded",
    from: "open",
    effect: "A discarded message is archived and can be restored. In an ordered flow, the messages held behind it go ahead.",
  },
  restore: {
    name: "Restore",
    done: "Restored",
    from: "discarded",
    effect: "A restored message is an open dead letter again. It is not replayed.",
  },
};

/** The actions on dead letters of a status, the most usual one last. */
export const actionsFor = (status) => ["discard", "restore", "replay"].filter((action) => ACTIONS[action].from === status);

export async function actOn(flow, letter, action, fields) {
  await post(flowUrl(flow, ["dead-letters", letter.id, action]), fields);
  return `${ACTIONS[action].done} the message.`;
}

export function LetterActions({ flow, letter, edit }) {
  if (!mayOperate(flow)) return null;
  const erase = () => confirmErasure(flow, { id: letter.id }, 1, () => go(flowLink(flow, ["dead-letters"])));
  function ask(action) {
    const { name, effect } = ACTIONS[action];
    confirmAction({ title: `${name} this message?`, text: effect, submit: name, act: (fields) => actOn(flow, letter, action, fields) });
  }
  const editable = letter.status === "open" && letter.body.text !== undefined;
  return html`
    <div class="row">
      ${mayAdminister(flow) && html`<button class="quiet destructive" onClick=${erase}>Erase</button>`}
      ${actionsFor(letter.status).map(
        (action) => html`
          ${action === "replay" && editable && html`<button onClick=${edit}>Edit and replay</button>`}
          <button class=${action === "replay" ? "primary" : ""} onClick=${() => ask(action)}>${ACTIONS[action].name}</button>
        `,
      )}
    </div>
  `;
}
