// Charts that follow their container's width and the colour scheme.

import { count, printable } from "./format.js";
import { useEffect, useRef } from "./hooks.js";
import { nothing } from "./layout.js";
import { h } from "./preact.js";
import uPlot from "./uplot.js";

const HEIGHT = 210;
const COLOURS = 8;
const DASHES = [[], [9, 4], [2, 3], [5, 6], [12, 4, 2, 4]];
const WHOLE_STEPS = Array.from({ length: 15 }, (_, power) => [1, 2, 5].map((digit) => digit * 10 ** power)).flat();

const scheme = matchMedia("(prefers-color-scheme: dark)");
const colour = (name, alpha = "") => getComputedStyle(document.documentElement).getPropertyValue(name) + alpha;
const compact = (number) => number.toLocaleString("en-US", { notation: "compact", maximumSignificantDigits: 4 });

/** The class that gives an element the colour of a series. */
export const seriesClass = (i) => `series-${i % COLOURS}`;

/**
 * `series` is a list of `{ label, values }` and perhaps a `colour`, with a value, or null, for each of `xs`. Those are whole numbers, or texts that stand evenly.
 *
 * `shape` is "bars", of which later ones stand in front; "line"; "points", on a line; or "steps", along a logarithmic axis.
 * Values are counts, unless `yText` spells them. `onPick` is told which of `xs` was clicked.
 */
export function Chart(props) {
  const { title, xs, series, shape } = props;
  const [box, plot, latest] = [useRef(), useRef(), useRef()];
  const places = xs.map((x, i) => (typeof x === "string" ? i : shape === "steps" ? Math.log10(1 + x) : x));
  const data = [places, ...series.map(({ values }) => values)];
  latest.current = { ...props, data };

  useEffect(() => {
    const element = box.current;
    const fit = () => element.clientWidth > 0 && plot.current.setSize({ width: element.clientWidth, height: HEIGHT });
    const draw = () => {
      plot.current?.destroy();
      plot.current = new uPlot(options(latest, element.clientWidth), latest.current.data, element);
      plot.current.over.onclick = () => plot.current.cursor.idx != null && latest.current.onPick?.(plot.current.cursor.idx);
    };
    const resizing = new ResizeObserver(() => requestAnimationFrame(fit));
    draw();
    resizing.observe(element);
    scheme.addEventListener("change", draw);
    return () => {
      resizing.disconnect();
      scheme.removeEventListener("change", draw);
      plot.current.destroy();
    };
  }, [JSON.stringify([props.x, shape, series.map(({ label }) => label)])]);
  useEffect(() => plot.current.setData(data), [JSON.stringify([xs, data])]);

  return h("div", { class: `chart${props.onPick ? " picks" : ""}`, role: "img", "aria-label": title }, h("div", { ref: box, hidden: xs.length === 0 }), xs.length === 0 && nothing("Nothing to show."));
}

function options(latest, width) {
  const { x, series, shape = "line", yText, yRange, xTick = (text) => text } = latest.current;
  const areTexts = () => typeof latest.current.xs[0] === "string";
  const tickText = (tick) => (areTexts() ? xTick(latest.current.xs[tick] ?? "") : tick < 0 ? "" : compact(shape === "steps" ? Math.round(10 ** tick - 1) : tick));
  const axis = (spell) => ({ stroke: colour("--soft"), grid: { stroke: colour("--track"), width: 1 }, ticks: { show: false }, values: (_, ticks) => ticks.map((tick) => (tick == null ? "" : spell(tick))) });
  const powers = (_, __, least, most) => (most < 2.4 ? [0, 1, 2, 5, 10, 20, 50, 100, 200] : [0, ...WHOLE_STEPS.filter((_, i) => i % 3 === 0)]).map((n) => Math.log10(1 + n)).filter((tick) => tick >= least && tick <= most);
  const look = (i) => {
    const paint = shape === "bars" && i < series.length - 1 ? colour("--unknown", "70") : colour(series[i].colour ?? `--series-${shape === "bars" ? 0 : i % COLOURS}`);
    if (shape === "bars") return { paths: uPlot.paths.bars({ size: [0.85, 36] }), stroke: paint, fill: paint, width: 0, points: { show: false } };
    return { stroke: paint, dash: DASHES[i % DASHES.length], width: 2, spanGaps: true, points: { show: (plot) => shape === "points" || plot.data[0].length === 1, fill: paint }, ...(shape === "steps" && { paths: uPlot.paths.stepped({ align: 1 }) }) };
  };
  const exactX = (_, __, ___, i) => [latest.current.xs[i]].map((value) => (value == null ? "–" : typeof value === "string" ? value : count(value)))[0];
  return {
    width: width || 300,
    height: HEIGHT,
    padding: [10, 18, 0, 0],
    cursor: { drag: { x: false }, y: false },
    scales: {
      x: { time: false, range: (_, least, most) => (shape === "bars" || shape === "points" || least === most ? [least - 0.6, most + 0.6] : [least, most]) },
      y: { range: yRange ?? ((_, least, most) => [0, 1.05 * most || 1]) },
    },
    axes: [
      { ...axis(tickText), label: x, labelFont: "12px system-ui", labelSize: 16, size: 28, incrs: WHOLE_STEPS, space: () => (areTexts() ? Math.max(40, ...latest.current.xs.map((text) => 7 * xTick(text).length + 8)) : 50), ...(shape === "steps" && { splits: powers }) },
      { ...axis(yText ?? compact), size: 62, ...(!yText && { incrs: WHOLE_STEPS }) },
    ],
    series: [{ label: x, value: exactX }, ...series.map(({ label }, i) => ({ label: printable(label), value: (_, value) => (value == null ? "–" : (yText ?? count)(value)), ...look(i) }))],
  };
}

/** The buckets of some histograms, in rising order. */
export const bucketsOf = (...histograms) => [...new Set(histograms.flatMap(Object.keys).map(Number))].sort((a, b) => a - b);
