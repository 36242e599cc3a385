import { flowUrl } from "../api.js";
import { html, useMemo } from "../preact.js";
import { SELDOM, useResource } from "../resource.js";
import { linkWith } from "../route.js";
import { Card } from "../widgets/card.js";
import { Chart } from "../widgets/chart.js";
import { Choices } from "../widgets/choices.js";
import { Loaded } from "../widgets/states.js";

const OUTCOMES = [
  { field: "succeeded", label: "Succeeded", tone: "good" },
  { field: "retried", label: "Retried", tone: "warn" },
  { field: "deadLettered", label: "Dead", tone: "bad" },
];
const DEAD = [{ label: "Dead letters", tone: "bad" }];
const STEPS = 60;
const SPANS = [
  { title: "5m", seconds: 300 },
  { title: "1h", seconds: 3600 },
  { title: "24h", seconds: 86_400 },
  { title: "7d", seconds: 604_800 },
];

export function RateTrend({ flow: { rates } }) {
  const data = useMemo(() => {
    const points = rates.length > 0 ? rates : [{ at: Date.now() / 1000 }];
    return ["at", ...OUTCOMES.map(({ field }) => field)].map((field) => points.map((point) => point[field] ?? null));
  }, [rates]);
  return html`
    <${Card} title="Messages a second" hint="on this node, since you opened the console">
      <${Chart} label="Messages a second, by outcome" series=${OUTCOMES} data=${data} />
    <//>
  `;
}

export function DeadLetterTrend({ flow, query }) {
  const span = SPANS.find(({ title }) => title === query.span) ?? SPANS[1];
  const history = useResource(flowUrl(flow, ["history"], { stepSeconds: span.seconds / STEPS }), SELDOM);
  const data = useMemo(
    () => history.data && [history.data.map(({ at }) => Date.parse(at) / 1000), history.data.map(({ count }) => count)],
    [history.data],
  );
  const spans = SPANS.map(({ title }) => ({ title, link: linkWith({ span: title }), current: title === span.title }));
  return html`
    <${Card} title="New dead letters" tools=${html`<${Choices} label="Time span" choices=${spans} />`}>
      <${Loaded} resource=${history}>
        ${() => html`
          <${Chart} bars label="New dead letters over the last ${span.title}" series=${DEAD} data=${data} />
        `}
      <//>
    <//>
  `;
}
