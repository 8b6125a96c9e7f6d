// Charts along an axis that has an order.

import { count } from "./format.js";
import { clipped, colourOf, gridLine, label, LETTER, Plot, stroke, ticks } from "./plot.js";
import { h } from "./preact.js";

const [TOP, BOTTOM, HEIGHT] = [10, 180, 216];
const DASHES = [null, "9 4", "2 3", "5 6", "12 4 2 4"];

const compact = (number) => number.toLocaleString("en-US", { notation: "compact", maximumSignificantDigits: 4 });

/**
 * `series` is a list of `{ label, points }` and perhaps a `colour`. A point has `x` and `value`, perhaps `low` and `high`, and its `fields` for a CSV file.
 * An `x` is a number, which stands to scale; with `xTexts`, it is the place of its text among those.
 *
 * `shape` is "bars", of which later ones stand in front; "line"; "points", on a line; or "steps", along a logarithmic axis.
 * Values are counts, unless `yText` spells them. `yRange(least, most)` gives the axis's ends. `onPick` is told the `x` that was clicked.
 */
export function Chart(props) {
  const { title, x, xTexts, series, shape } = props;
  const paint = (i) => (shape !== "bars" ? colourOf(series[i], i) : i < series.length - 1 ? "var(--grey)" : colourOf(series[i], 0));
  return h(Plot, {
    title,
    series,
    isEmpty: series.every(({ points }) => points.length === 0),
    draw: (width) => [shapes(props, paint, width), HEIGHT],
    sample: (i, left, y) => stroke(`M${left} ${y}h20`, paint(i), shape === "bars" ? 10 : 2, shape === "bars" ? null : DASHES[i % DASHES.length]),
    records: () => series.flatMap(({ label, points }) => points.map((point) => [[x, xTexts?.[point.x] ?? point.x], ...(label ? [["series", label]] : []), ...(point.fields ?? [["count", point.value]])])),
  });
}

function shapes({ x: xTitle, xTexts, series, shape, yText, yTick = yText ?? compact, yRange = (_, most) => [0, most], onPick }, paint, width) {
  const all = series.flatMap(({ points }) => points);
  const extent = (numbers) => numbers.reduce(([least, most], number) => [Math.min(least, number), Math.max(most, number)], [Infinity, -Infinity]);
  const ys = ticks(...yRange(...extent(all.flatMap(({ value, low = value, high = value }) => [low, high]))), 5, yText ? 0 : 1);
  const left = 18 + LETTER * Math.max(...ys.map((tick) => yTick(tick).length));
  const down = (value) => BOTTOM - ((BOTTOM - TOP) * (value - ys[0])) / (ys.at(-1) - ys[0]);

  const xs = [...new Set(all.map((point) => point.x))].sort((a, b) => a - b);
  const scaled = (x) => (shape === "steps" ? Math.log10(1 + x) : x);
  const room = shape === "bars" || xTexts || xs.length === 1 ? 0.6 : 0;
  const [from, to] = [scaled(xs[0]) - room, scaled(xs.at(-1)) + room];
  const unit = (width - left - 28) / (to - from);
  const across = (x) => left + 8 + unit * (scaled(x) - from);
  const xText = (x) => xTexts?.[x] ?? (Number.isInteger(x) ? count(x) : String(x));
  const marks = xTexts ? xs : shape === "steps" ? [0, 1, 2, 5, 10, 20, 50, ...Array.from({ length: 14 }, (_, i) => 10 ** (i + 2))] : ticks(xs[0], xs.at(-1), width / 70, xs.every(Number.isInteger) ? 1 : 0);
  let free = -Infinity;
  const xTick = (x) => {
    const words = xTexts ? clipped(xTexts[x], 160) : Math.abs(x) < 1e4 ? xText(x) : compact(x);
    const half = (words.length * LETTER) / 2;
    const middle = Math.max(half, Math.min(width - half, across(x)));
    if (scaled(x) < from || scaled(x) > to || middle - half < free) return null;
    free = middle + half + 10;
    return label(middle, BOTTOM + 12, "middle", words);
  };

  const trace = ({ points }, i) => {
    if (shape === "bars") return stroke(points.map(({ x, value }) => `M${across(x)} ${BOTTOM}V${down(value)}`).join(""), paint(i), Math.max(1.5, Math.min(36, 0.85 * unit)));
    const line = points.map(({ x, value }, at) => (at > 0 && shape === "steps" ? `H${across(x)}V${down(value)}` : `${at > 0 ? "L" : "M"}${across(x)} ${down(value)}`));
    const dotted = shape === "points" || points.length === 1 ? points : [];
    return [
      stroke(dotted.map(({ x, low, high }) => (low == null ? "" : `M${across(x)} ${down(low)}V${down(high)}`)).join(""), paint(i), 0.4),
      stroke(line.join(""), paint(i), 2, DASHES[i % DASHES.length]),
      dotted.map(({ x, value }) => h("circle", { cx: across(x), cy: down(value), r: 3, style: { fill: paint(i) } })),
    ];
  };

  // Each x has a strip that says its values under the pointer.
  const byX = Map.groupBy(series.flatMap(({ label, points }) => points.map((point) => ({ ...point, label }))), (point) => point.x);
  const strip = (x, i) => {
    const [start, end] = [xs[i - 1], xs[i + 1]].map((other, side) => (other == null ? [left, width][side] : (across(x) + across(other)) / 2));
    const values = byX.get(x).map(({ label, value }) => `${label ? `${label}: ` : ""}${(yText ?? count)(value)}`);
    return h("rect", { class: onPick ? "strip picks" : "strip", x: start, y: TOP, width: end - start, height: BOTTOM - TOP, "fill-opacity": 0, onClick: () => onPick?.(x) }, h("title", {}, [`${xTitle}: ${xText(x)}`, ...values].join("\n")));
  };

  return [
    ys.map((tick) => [gridLine(`M${left} ${down(tick)}H${width}`), label(left - 6, down(tick), "end", yTick(tick))]),
    marks.map(xTick),
    label((left + width) / 2, BOTTOM + 28, "middle", xTitle),
    series.map(trace),
    xs.map(strip),
  ];
}

/** The buckets of some histograms, in rising order. */
export const bucketsOf = (...histograms) => [...new Set(histograms.flatMap(Object.keys).map(Number))].sort((a, b) => a - b);
