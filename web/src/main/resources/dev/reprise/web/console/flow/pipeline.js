import { counted, duration, number, rate } from "../format.js";
import { h, html } from "../preact.js";
import { flowLink } from "../route.js";

/** Draws a flow as its queues, in the order of a failing message's way. */
export function Pipeline({ flow }) {
  const queues = (...roles) => flow.queues.filter(({ role }) => roles.includes(role));
  const [dlq] = queues("dlq");
  const tiers = queues("tier");
  const inbound = queues("main", "keyed").filter(({ role, depth }) => role === "main" || depth > 0);
  const latest = flow.rates.at(-1);
  const showHeld = flow.mode === "ordered" || flow.heldMessages > 0;

  return html`
    <ol class="pipeline" aria-label="Queues of ${flow.name}">
      <${Stage} title="Incoming">
        ${inbound.map((queue) => html`<${Node} name=${queue.name} figure=${number(queue.depth)} note=${age(queue) ?? "queued"} />`)}
        ${showHeld &&
        html`
          <${Node} name="Held in order" figure=${number(flow.heldMessages)} note=${`behind ${counted(flow.heldKeys, "key")}`}
            tone=${flow.heldMessages > 0 && "warn"} link=${flowLink(flow, ["held-keys"])} />
        `}
      <//>
      <${Stage} title="Listener">
        <${Node} name="Succeeded" figure=${number(flow.counters?.succeeded)} note=${latest && `${rate(latest.succeeded)} a second`}
          tone=${flow.state === "running" && "good"} />
      <//>
      ${tiers.length > 0 &&
      html`
        <${Stage} title="Retry tiers" hint="failed, to be tried again">
          ${tiers.map(
            (tier) => html`
              <${Node} name=${tier.name} figure=${number(tier.depth)} note="waits ${duration(tier.delayMillis)}" detail=${age(tier)}
                tone=${tier.depth > 0 && "warn"} link=${flowLink(flow, ["tiers", tier.tier])} />
            `,
          )}
        <//>
      `}
      <${Stage} title="Dead letters">
        <${Node} name=${dlq?.name} figure=${number(flow.openDeadLetters)}
          note=${dlq?.depth > 0 ? `open, and ${number(dlq.depth)} on the queue` : "open"}
          tone=${(flow.openDeadLetters > 0 || dlq?.depth > 0) && "bad"} link=${flowLink(flow, ["dead-letters"])} />
        ${queues("unreadable").map(
          ({ name, depth }) => depth > 0 && html`<${Node} name=${name} figure=${number(depth)} note="set aside on the broker" tone="bad" />`,
        )}
      <//>
    </ol>
  `;
}

const age = ({ depth, oldestAgeMillis }) => (depth > 0 && oldestAgeMillis >= 1000 ? `oldest ${duration(oldestAgeMillis, 1)}` : undefined);

function Stage({ title, hint, children }) {
  const width = [children].flat(2).filter(Boolean).length;
  return html`
    <li style=${{ flexGrow: width }}>
      <h2>${title}${hint && html` <small>${hint}</small>`}</h2>
      <div class="nodes">${children}</div>
    </li>
  `;
}

function Node({ name, figure, note, detail, tone, link }) {
  return h(
    link ? "a" : "div",
    { class: `node ${tone || "plain"}`, href: link },
    html`<span class="name" title=${name}>${name}</span> <b>${figure}</b> <small><span>${note}</span> <span>${detail}</span></small>`,
  );
}
