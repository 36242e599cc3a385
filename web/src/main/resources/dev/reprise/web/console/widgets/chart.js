import { clockTime, rate } from "../format.js";
import uPlot from "../lib/uplot/uPlot.esm.js";
import { html, useEffect, useRef } from "../preact.js";

const HEIGHT = 150;
const SHORTEST_SECONDS = 60;

// A function, so that each drawing takes the colours of the present light or dark scheme.
const colour = (name, alpha = "") => () => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`) + alpha;

/** Series over time. `data` is a column of times in seconds and one column for each of `series`, `{label, tone}`. */
export function Chart({ label, series, data, bars }) {
  const box = useRef();
  const plot = useRef();

  useEffect(() => {
    const element = box.current;
    const chart = (plot.current = new uPlot(options(series, bars, element.clientWidth), data, element));
    const resizing = new ResizeObserver(() => chart.setSize({ width: element.clientWidth, height: HEIGHT }));
    resizing.observe(element);
    return () => {
      resizing.disconnect();
      chart.destroy();
    };
  }, []);
  useEffect(() => plot.current.setData(data), [data]);

  return html`<div class="chart" ref=${box} role="img" aria-label=${label} />`;
}

function options(series, bars, width) {
  const axis = { stroke: colour("muted"), font: "11px Inter, system-ui, sans-serif", ticks: { show: false } };
  const latest = (chart, index) => chart.data[index].at(-1);
  return {
    width,
    height: HEIGHT,
    padding: [8, 16, 0, 0],
    cursor: { y: false, drag: { x: false } },
    scales: {
      x: { range: ({ data: [times] }) => timeRange(times, bars) },
      y: { range: (_, __, highest) => [0, Math.max(4, highest * 1.1)] },
    },
    axes: [
      {
        ...axis,
        size: 26,
        space: 64,
        grid: { show: false },
        incrs: [15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 14_400, 21_600, 43_200, 86_400, 172_800],
        values: (_, times, __, ___, step) => times.map((time) => tickFormat(step).format(time * 1000)),
      },
      { ...axis, size: 50, space: 28, grid: { stroke: colour("line"), width: 1 } },
    ],
    series: [
      { label: "At", value: (_, time) => (time ? clockTime(time * 1000) : "now") },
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

function timeRange(times, bars) {
  const halfBar = bars ? (times[1] - times[0]) / 2 : 0;
  return [Math.min(times[0] - halfBar, times.at(-1) - SHORTEST_SECONDS), times.at(-1) + halfBar];
}

function tickFormat(stepSeconds) {
  const time = { timeStyle: stepSeconds < 60 ? "medium" : "short", hourCycle: "h23" };
  return new Intl.DateTimeFormat(undefined, stepSeconds >= 86_400 ? { month: "short", day: "numeric" } : time);
}
