import { flowUrl } from "../api.js";
import { size } from "../format.js";
import { html, useState } from "../preact.js";
import { Card } from "../widgets/card.js";
import { Empty } from "../widgets/states.js";
import { Difference } from "./difference.js";
import { Editor } from "./editor.js";
import { Formatted, formattable } from "./json.js";

export function BodyCard({ flow, letter, editing, stopEditing }) {
  const { body, originalBody } = letter;
  const [exact, setExact] = useState(false);
  if (editing) {
    return html`<${Card} title="Edit the body" hint="the original is kept"><${Editor} flow=${flow} letter=${letter} done=${stopEditing} /><//>`;
  }

  const json = formattable(body.text);
  const download = (label, query) =>
    html`<a class="button quiet" href=${flowUrl(flow, ["dead-letters", letter.id, "body"], query)} download>${label}</a>`;
  const tools = html`
    ${json && html`<button class="quiet" onClick=${() => setExact(!exact)}>${exact ? "Show formatted" : "Show as sent"}</button>`}
    ${originalBody && download("Download original", { original: true })} ${body.type !== "none" && download("Download")}
  `;
  return html`
    <${Card} title="Body" hint=${`${body.type}, ${size(body.size)}`} tools=${tools}>
      ${body.text
        ? html`<pre class="code body" tabindex="0">${json && !exact ? html`<${Formatted} text=${body.text} />` : body.text}</pre>`
        : html`<${Unshown} body=${body} />`}
      ${originalBody?.text !== undefined &&
      body.text !== undefined &&
      html`
        <details open>
          <summary>Changes to the original</summary>
          <${Difference} before=${originalBody.text} after=${body.text} />
        </details>
      `}
    <//>
  `;
}

function Unshown({ body }) {
  return body.size === 0
    ? html`<${Empty} title="The body is empty" />`
    : html`<${Empty} title="This body cannot be shown">It is not text, or is larger than 1 MiB. It can be downloaded and replayed.<//>`;
}
