// What all charts share: a frame that follows its container's width, a legend, round ticks, and the way off the page.

import { useEffect, useRef, useState } from "./hooks.js";
import { nothing } from "./layout.js";
import { h } from "./preact.js";
import { saveMenu } from "./save.js";

/** About a letter's width. */
export const LETTER = 6.6;
const NARROWEST = 120;
const COLOURS = 8;
const LEGEND_LINE = 18;

/** The class that gives an element the colour of a series. */
export const seriesClass = (i) => `series-${i % COLOURS}`;

export const colourOf = (series, i) => `var(--${series.colour ?? seriesClass(i)})`;

export const clipped = (words, room) => (words.length * LETTER > room ? `${words.slice(0, Math.max(1, room / LETTER - 1))}…` : words);

export const label = (x, y, anchor, words, kind) => h("text", { x, y: y + 4, "text-anchor": anchor, class: kind }, words);

export const stroke = (d, colour, width, dashes) => h("path", { d, fill: "none", "stroke-width": width, "stroke-dasharray": dashes, style: { stroke: colour } });

export const gridLine = (d) => stroke(d, "var(--line)", 1);

/** About so many round numbers at equal steps, from at most the least to at least the most. */
export function ticks(least, most, about, leastStep = 0) {
  const rough = Math.max((most - least) / Math.max(1, about), leastStep) || 1;
  const step = [1, 2, 5, 10].map((digit) => digit * 10 ** Math.floor(Math.log10(rough))).find((each) => each >= rough);
  const first = Math.floor(least / step + 1e-9);
  return Array.from({ length: Math.max(2, Math.ceil(most / step - 1e-9) - first + 1) }, (_, i) => Number(((first + i) * step).toPrecision(12)));
}

/** A CSV record's part for an estimate with its interval. */
export const estimateFields = (name, { puzzles, total, value, low, high }) => [["puzzles", puzzles], ["total", total], [name, value], ["low", low], ["high", high]];

/** The share of a count, with Wilson's 95% interval, as the API gives such estimates. */
export function shareOf(total, puzzles) {
  const squared = 1.959963984540054 ** 2;
  const middle = (total + squared / 2) / (puzzles + squared);
  const radius = Math.sqrt(squared * (total * (1 - total / puzzles) + squared / 4)) / (puzzles + squared);
  return { puzzles, total, value: total / puzzles, low: total === 0 ? 0 : middle - radius, high: total === puzzles ? 1 : middle + radius };
}

/** The names of the series in as many lines as they need, each after its `sample(i, x, y)`. */
function legend(series, sample, top, width) {
  let [x, y] = [0, top + LEGEND_LINE / 2];
  const items = series.map(({ label: name }, i) => {
    const words = clipped(name, width - 32);
    if (x > 0 && x + 28 + words.length * LETTER > width) [x, y] = [0, y + LEGEND_LINE];
    const item = [sample(i, x, y), label(x + 26, y, "start", words, "key")];
    x += 42 + words.length * LETTER;
    return item;
  });
  return [h("g", { class: "legend" }, items), y + LEGEND_LINE / 2];
}

/** `draw(width)` gives the shapes and their height. `records()` gives the numbers for a CSV file. */
export function Plot({ title, series, isEmpty, draw, sample, records, children }) {
  const box = useRef();
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const resizing = new ResizeObserver(([{ contentRect }]) => contentRect.width >= NARROWEST && requestAnimationFrame(() => setWidth(Math.floor(contentRect.width))));
    resizing.observe(box.current);
    return () => resizing.disconnect();
  }, []);
  const picture = () => {
    const [shapes, bottom] = draw(width);
    const [key, height] = series.some(({ label }) => label) ? legend(series, sample, bottom + 2, width) : [null, bottom];
    return h("svg", { class: "plot", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": title }, shapes, key);
  };
  return h(
    "div",
    { class: "chart", ref: box },
    isEmpty ? nothing("Nothing to show.") : width > 0 ? [picture(), h("div", { class: "row spread" }, h("span", {}, children), saveMenu(title, records, () => box.current.querySelector("svg")))] : h("p", { class: "waiting" }),
  );
}
