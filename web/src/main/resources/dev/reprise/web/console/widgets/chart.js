import { rate } from "../format.js";
import uPlot from "../lib/uplot/uPlot.esm.js";
import { html, useEffect, useRef } from "../preact.js";

const HEIGHT = 150;
const TIME = new Intl.DateTimeFormat(undefined, { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
const DAY = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric" });

// A function, so that each drawing takes the colours of the present light or dark scheme.
const colour = (name, alpha = "") => () => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`) + alpha;

/** Series over time. `data` is a column of times in seconds and one column for each of `series`, `{label, tone}`. */
export function Chart({ label, series, data, bars, seconds }) {
  const box = useRef();
  const plot = useRef();

  useEffect(() => {
    const element = box.current;
    const chart = (plot.current = new uPlot(options(series, bars, seconds, element.clientWidth), data, element));
    const resizing = new ResizeObserver(() => chart.setSize({ width: element.clientWidth, height: HEIGHT }));
    resizing.observe(element);
    return () => {
      resizing.disconnect();
      chart.destroy();
    };
  }, [seconds]);
  useEffect(() => plot.current.setData(data), [data]);

  return html`<div class="chart" ref=${box} role="img" aria-label=${label} />`;
}

function options(series, bars, seconds, width) {
  const axis = { stroke: colour("muted"), font: "11px Inter, system-ui, sans-serif", ticks: { show: false } };
  const labels = seconds > 2 * 86_400 ? DAY : TIME;
  const latest = (chart, index) => chart.data[index].at(-1);
  return {
    width,
    height: HEIGHT,
    padding: [8, 16, 0, 0],
    cursor: { y: false, drag: { x: false } },
    scales: {
      x: { range: (_, __, last) => [last - seconds, last + (bars ? seconds / 120 : 0)] },
      y: { range: (_, __, highest) => [0, Math.max(4, highest * 1.1)] },
    },
    axes: [
      {
        ...axis,
        size: 26,
        space: 64,
        grid: { show: false },
        incrs: [60, 120, 300, 600, 900, 1800, 3600, 7200, 14_400, 21_600, 43_200, 86_400, 172_800],
        values: (_, times) => times.map((time) => labels.format(time * 1000)),
      },
      { ...axis, size: 50, space: 28, grid: { stroke: colour("line"), width: 1 } },
    ],
    series: [
      { label: "At", value: (_, time) => (time ? new Date(time * 1000).toLocaleTimeString() : "now") },
      ...series.map(({ label, tone }) => ({
        label,
        stroke: colour(`${tone}-mark`),
        fill: colour(`${tone}-mark`, bars ? "" : "1f"),
        width: bars ? 0 : 2,
        paths: bars ? uPlot.paths.bars({ size: [0.7], radius: 0.25 }) : undefined,
        points: { show: false },
        value: (chart, value, index, pointed) => rate(pointed === null ? latest(chart, index) : value),
      })),
    ],
  };
}
