import { diffWordsWithSpace } from "../lib/diff/index.es6.js";
import { html, useMemo } from "../preact.js";
import { MOST_EDITS } from "./exact-text.js";

/** Unchanged characters shown on each side of a change. */
const CONTEXT = 80;

export function Difference({ before, after }) {
  const parts = useMemo(
    () =>
      diffWordsWithSpace(before, after, { maxEditLength: MOST_EDITS }) ?? [
        { removed: true, value: before },
        { added: true, value: after },
      ],
    [before, after],
  );
  return html`
    <pre class="code difference" tabindex="0" role="group" aria-label="Changes">
      ${parts.map(({ added, removed, value }) => {
        if (added) return html`<ins>${value}</ins>`;
        if (removed) return html`<del>${value}</del>`;
        return value.length <= 3 * CONTEXT ? value : html`${value.slice(0, CONTEXT)}<span class="gap">⋯</span>${value.slice(-CONTEXT)}`;
      })}
    </pre>
  `;
}
