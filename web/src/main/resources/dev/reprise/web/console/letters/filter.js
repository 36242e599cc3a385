import { refresh } from "../api.js";
import { capitalized } from "../format.js";
import { html } from "../preact.js";
import { go, linkWith } from "../route.js";
import { Choices } from "../widgets/choices.js";
import { Field } from "../widgets/form.js";
import { SearchBox } from "../widgets/search-box.js";
import { CauseLabel } from "./causes.js";

const STATUSES = ["open", "replayed", "discarded", "all"];

/** The API's filter for the search that the URL names. */
export const filterOf = ({ q, id, key, cause, from, to, status }) => ({ q, id, key, cause, from, to, status });

export const narrowed = ({ status, ...fields }) => Object.values(fields).some(Boolean);

const refined = (changes) => linkWith({ ...changes, offset: undefined });

export function FilterBar({ flow, filter }) {
  const statuses = STATUSES.map((status) => ({
    title: capitalized(status),
    link: refined({ status }),
    current: status === (filter.status ?? "open"),
  }));
  function search(event) {
    event.preventDefault();
    const { q, from, to } = event.target.elements;
    const link = refined({ q: q.value.trim(), from: instant(from.value), to: instant(to.value) });
    if (link === location.hash) refresh();
    else go(link);
  }
  return html`
    <form class="filter" role="search" onSubmit=${search}>
      <div class="row">
        <${SearchBox} name="q" value=${filter.q} label="Search by id, key or any text" />
        <${Choices} label="Status" choices=${statuses} />
      </div>
      <div class="row">
        <${TimeField} label="From" name="from" value=${filter.from} />
        <${TimeField} label="To" name="to" value=${filter.to} />
        ${filter.cause && html`<${Chip} field="cause"><${CauseLabel} flow=${flow} cause=${filter.cause} /><//>`}
        ${["key", "id"].map((field) => filter[field] && html`<${Chip} field=${field}>${filter[field]}<//>`)}
      </div>
    </form>
  `;
}

function TimeField({ label, name, value }) {
  return html`<${Field} label=${label}><input key=${value} type="datetime-local" name=${name} defaultValue=${localTime(value)} /><//>`;
}

function Chip({ field, children }) {
  return html`
    <span class="chip">
      <small>${capitalized(field)}</small><span>${children}</span>
      <a href=${refined({ [field]: undefined })} aria-label="Remove the ${field} filter">×</a>
    </span>
  `;
}

// The fields show local time, and the URL holds an instant, so a link means the same in every time zone.
const instant = (local) => local && new Date(local).toISOString();

function localTime(value) {
  const date = new Date(value);
  return Number.isNaN(date.getTime()) ? "" : new Date(date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
