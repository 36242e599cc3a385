import { apiUrl } from "../api.js";
import { recordRates } from "../flow/rates.js";
import { html, useEffect, useErrorBoundary, useMemo, useRef } from "../preact.js";
import { OFTEN, useResource } from "../resource.js";
import { useRoute } from "../route.js";
import { DialogHost } from "../widgets/dialog.js";
import { Loaded, Notice } from "../widgets/states.js";
import { Toast } from "../widgets/toast.js";
import { Page, pageTitle } from "./pages.js";
import { TopBar } from "./top-bar.js";

export function App() {
  const route = useRoute();
  const caller = useResource(apiUrl(["me"]));
  const listed = useResource(apiUrl(["flows"]), OFTEN);
  const main = useRef();
  const path = route.segments.join("/");

  const measured = useMemo(() => listed.data?.map((flow) => ({ ...flow, rates: recordRates(flow) })), [listed.data]);
  const flows = measured?.map((flow) => ({ ...flow, role: caller.data?.flows[flow.name] }));

  // As after a page load, keyboard and screen-reader users start at the top of the new page.
  const shown = useRef(path);
  useEffect(() => {
    document.title = pageTitle(route);
    if (shown.current === path) return;
    shown.current = path;
    main.current.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [path]);

  return html`
    <button class="skip-link" onClick=${() => main.current.focus()}>Skip to content</button>
    <${TopBar} caller=${caller.data} flows=${flows ?? []} current=${route.segments[1]} />
    <main ref=${main} tabindex="-1">
      <${Loaded} resource=${{ data: caller.data && flows, error: listed.error ?? caller.error }}>
        ${() => html`<${Contained} key=${path}><${Page} route=${route} flows=${flows} /><//>`}
      <//>
    </main>
    <${DialogHost} />
    <${Toast} />
  `;
}

function Contained({ children }) {
  const [error] = useErrorBoundary(console.error);
  return error ? html`<${Notice} tone="bad" title="This page cannot be shown">${error.message}<//>` : children;
}
