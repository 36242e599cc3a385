import { html, useEffect, useRef } from "../preact.js";

/** A form's search field and its button. The "/" key moves the focus to it. */
export function SearchBox({ name, value, label }) {
  const input = useRef();

  // Set only when the URL changes, so that a live update does not undo what is being typed.
  useEffect(() => {
    input.current.value = value ?? "";
  }, [value]);

  useEffect(() => {
    function focus(event) {
      if (event.key !== "/" || event.target.closest("input, textarea, select, dialog")) return;
      event.preventDefault();
      input.current.select();
      input.current.focus();
    }
    addEventListener("keydown", focus);
    return () => removeEventListener("keydown", focus);
  }, []);

  return html`
    <span class="search-box">
      <input ref=${input} type="search" name=${name} maxlength="500" autocomplete="off"
        placeholder=${label} aria-label=${label} aria-keyshortcuts="/" />
      <kbd aria-hidden="true">/</kbd>
    </span>
    <button type="submit">Search</button>
  `;
}
