import { number } from "../format.js";
import { html } from "../preact.js";
import { linkWith } from "../route.js";

const PAGE_SIZE = 50;

/** A column is `{title, cell, kind}`. Kind `wide` takes the spare room, and `figure` is aligned right. */
export function Table({ columns, rows, empty }) {
  if (rows.length === 0) return empty;
  return html`
    <table>
      <thead>
        <tr>${columns.map(({ title, kind }) => html`<th scope="col" class=${kind}>${title}</th>`)}</tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) => html`
            <tr key=${row.id ?? row.key}>
              ${columns.map(({ title, kind, cell }) => html`<td class=${kind} data-title=${title}>${cell(row)}</td>`)}
            </tr>
          `,
        )}
      </tbody>
    </table>
  `;
}

/** The API's paging parameters for the page that the URL names. */
export const paging = (query) => ({ offset: Math.max(0, Number.parseInt(query.offset, 10) || 0), limit: PAGE_SIZE });

export function PagedTable({ page: { total, items }, query, ...table }) {
  const { offset } = paging(query);
  const previous = Math.max(0, Math.min(offset, total) - PAGE_SIZE);
  return html`
    <${Table} rows=${items} ...${table} />
    ${(total > PAGE_SIZE || offset > 0) &&
    html`
      <nav class="pager" aria-label="Pages">
        <span>${items.length > 0 && `${number(offset + 1)}–${number(offset + items.length)} of ${number(total)}`}</span>
        ${offset > 0 && html`<a class="button" href=${linkWith({ offset: previous || undefined })}>Previous</a>`}
        ${offset + PAGE_SIZE < total && html`<a class="button" href=${linkWith({ offset: offset + PAGE_SIZE })}>Next</a>`}
      </nav>
    `}
  `;
}

/** Text of any length, cut to two lines. */
export const clipped = (text) => html`<span class="clipped" title=${text}>${text}</span>`;
