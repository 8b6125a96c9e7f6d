// Charts of things that have no order, such as kinds of puzzle: a named row for each, however many they are.

import { count } from "./format.js";
import { useState } from "./hooks.js";
import { clipped, colourOf, gridLine, label, LETTER, Plot, stroke, ticks } from "./plot.js";
import { h } from "./preact.js";

const SHOWN = 12;
const [LINE, GAP, VALUE] = [15, 6, 58];

/**
 * `series` is a list of `{ label }` and perhaps a `colour`. A row has a `name`, and `bars` by series: null, or a `value`, perhaps `low` and `high`, and `fields` for a CSV file.
 * A row's bars stand below each other, unless they are `stacked`. The axis ends at `most`, or past the longest bar.
 */
export function Bars({ title, by, series, rows, text, tick = text, most, stacked }) {
  const [showsAll, setShowsAll] = useState(false);
  const isLong = rows.length > SHOWN + 3;
  const shown = isLong && !showsAll ? rows.slice(0, SHOWN) : rows;
  const total = (bars) => bars.reduce((sum, bar) => sum + (bar?.value ?? 0), 0);

  function draw(width) {
    const left = Math.min(0.4 * width, 12 + LETTER * Math.max(...shown.map(({ name }) => name.length)));
    const marks = ticks(0, most ?? Math.max(...shown.flatMap(({ bars }) => (stacked ? total(bars) : bars.map((bar) => bar?.high ?? bar?.value ?? 0)))), (width - left - VALUE) / 70);
    const across = (value) => left + ((width - left - VALUE) * value) / marks.at(-1);
    let bottom = 0;
    const row = ({ name, bars }) => {
      const top = bottom + GAP / 2 + LINE / 2;
      bottom += GAP + LINE * (stacked ? 1 : bars.filter(Boolean).length || 1);
      let place = 0;
      const bar = ({ value, low, high }, i) => {
        const [start, y] = stacked ? [total(bars.slice(0, i)), top] : [0, top + LINE * place++];
        return h(
          "g",
          {},
          h("title", {}, [name, series[i].label, text(value)].filter(Boolean).join(", ")),
          stroke(`M${across(start)} ${y}H${across(start + value)}`, colourOf(series[i], i), LINE - 3),
          low != null && stroke(`M${across(low)} ${y}H${across(high)}`, "var(--text)", 1),
          !stacked && label(across(high ?? value) + 5, y, "start", text(value)),
        );
      };
      return [label(left - 6, top, "end", clipped(name, left - 6), "key"), bars.map((each, i) => each && bar(each, i)), stacked && label(across(total(bars)) + 5, top, "start", text(total(bars)))];
    };
    const drawn = shown.map(row);
    return [[marks.map((mark) => [gridLine(`M${across(mark)} 0V${bottom}`), label(across(mark), bottom + 10, "middle", tick(mark))]), drawn], bottom + 22];
  }

  return h(
    Plot,
    {
      title,
      series,
      draw,
      isEmpty: rows.length === 0,
      sample: (i, x, y) => stroke(`M${x} ${y}h20`, colourOf(series[i], i), 10),
      records: () => rows.flatMap(({ name, bars }) => bars.flatMap((bar, i) => (bar ? [[[by, name], ...(series[i].label ? [["series", series[i].label]] : []), ...bar.fields]] : []))),
    },
    isLong && h("button", { class: "tools", onClick: () => setShowsAll(!showsAll) }, showsAll ? `Show the first ${SHOWN}` : `Show all ${count(rows.length)}`),
  );
}
