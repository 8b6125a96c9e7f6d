// Charts that follow their container's width and the colour scheme.

import { h } from "./dom.js";
import uPlot from "./uplot.js";

const HEIGHT = 200;
const STYLES = [
  { colour: "--accent", dash: [] },
  { colour: "--multiple", dash: [7, 4] },
];

const colour = (name, alpha = "") => () => getComputedStyle(document.documentElement).getPropertyValue(name) + alpha;

const compact = (number) => number.toLocaleString("en-US", { notation: "compact", maximumFractionDigits: 1 });

/**
 * Returns an element with a function `plot(xs, ...series)`.
 *
 * `series` names the lines or, with `bars`, the bars; later bars stand in front of earlier ones.
 * `xText` and `yText` spell a value, and `yRange` fixes the vertical scale.
 */
export function chart({ title, x, series, bars, yRange, xText = String, yText = compact }) {
  const element = h("div", { class: "chart", role: "img", "aria-label": title });
  const empty = h("p", { class: "soft" }, "Nothing to show.");
  const axis = (spell) => ({
    stroke: colour("--soft"),
    grid: { stroke: colour("--track"), width: 1 },
    ticks: { show: false },
    values: (_, ticks) => ticks.map((tick) => (tick == null ? "" : spell(tick))),
  });
  const legend = (spell) => (_, value) => (value == null ? "–" : spell(value));
  const line = (i) => ({ stroke: colour(STYLES[i].colour), dash: STYLES[i].dash, width: 2 });
  const bar = (i) => {
    const paint = i === series.length - 1 ? colour("--accent") : colour("--unknown", "70");
    return { paths: uPlot.paths.bars({ size: [0.85, 36] }), stroke: paint, fill: paint, width: 0, points: { show: false } };
  };
  const options = {
    width: 300,
    height: HEIGHT,
    cursor: { drag: { x: false }, y: false },
    scales: {
      x: { time: false, range: (_, least, most) => (bars || least === most ? [least - 0.7, most + 0.7] : [least, most]) },
      y: { range: yRange ?? ((_, least, most) => [0, 1.05 * most || 1]) },
    },
    axes: [
      { ...axis(xText), label: x, labelFont: "12px system-ui", labelSize: 16, size: 28, incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 1e4, 1e5, 1e6] },
      { ...axis(yText), size: 52 },
    ],
    series: [{ label: x, value: legend(xText) }, ...series.map((label, i) => ({ label, value: legend(yText), ...(bars ? bar(i) : line(i)) }))],
  };
  const canvas = h("div");
  const plot = new uPlot(options, [[], ...series.map(() => [])], canvas);
  const resizing = new ResizeObserver(() => {
    if (element.clientWidth > 0) plot.setSize({ width: element.clientWidth, height: HEIGHT });
    if (!element.isConnected) {
      resizing.disconnect();
      plot.destroy();
    }
  });
  resizing.observe(element);
  element.append(canvas, empty);
  element.plot = (...data) => {
    empty.hidden = data[0].length > 0;
    canvas.hidden = !empty.hidden;
    plot.setData(data);
  };
  return element;
}

/** A histogram's buckets in rising order, and a column of counts for it and for each part of it. */
export function columns(histogram, ...parts) {
  const keys = Object.keys(histogram).map(Number).sort((a, b) => a - b);
  return [keys, ...[histogram, ...parts].map((counts) => keys.map((key) => counts[key] ?? 0))];
}
