// Cards, tables, and what stands in for data that are not there yet.

import { percent } from "./format.js";
import { useEffect } from "./hooks.js";
import { h } from "./preact.js";

export const card = (title, ...children) => h("section", { class: "card stack" }, h("h2", {}, title), children);

export const nothing = (...words) => h("p", { class: "soft" }, words);

export const pairs = (entries) =>
  h("dl", { class: "pairs" }, entries.map(([name, value]) => h("div", { key: name, class: value.length > 40 && "long" }, h("dt", {}, name), h("dd", {}, value))));

/**
 * A column has a `title`, its `cell(row, i)`, and may be a `number`, have `help`, or a `heading` in place of its title. False stands for none.
 * With `key(row)`, a row keeps its elements wherever it moves. One that `folds` becomes a list of blocks on a phone.
 */
export function table(columns, rows, { key = (_, i) => i, folds = false } = {}) {
  const shown = columns.filter(Boolean);
  const kind = ({ number }) => number && "number";
  return h(
    "div",
    { class: "scroll" },
    h(
      "table",
      { class: folds && "folds" },
      h("thead", {}, h("tr", {}, shown.map((column) => h("th", { key: column.title, scope: "col", class: kind(column), title: column.help, "aria-sort": column.sort }, column.heading ?? column.title)))),
      h("tbody", {}, rows.map((row, i) => h("tr", { key: key(row, i) }, shown.map((column) => h("td", { key: column.title, class: kind(column), "data-title": column.title }, column.cell(row, i)))))),
    ),
  );
}

/** What `draw` makes of a load's data; or else how far that is, or why it has failed. */
export function loaded({ data, error, progress, retry }, draw, doing = "Loading") {
  if (error && !(data && error.willPass)) {
    return h("p", { class: "row", role: "alert" }, h("span", { class: "error" }, `✕ ${error.message}`), h("button", { type: "button", onClick: retry }, "Try again"));
  }
  if (data) return draw(data);
  return h("p", { class: "row soft waiting", role: "status" }, `${doing}…`, progress != null && [h("progress", { value: progress }), percent(Math.min(progress, 0.999))]);
}

export const missing = (words) => card("Nothing to show", h("p", {}, words), h("a", { href: "#/" }, "Back to the runs"));

export const useTitle = (name) => useEffect(() => void (document.title = `${name} · Puzzlemill`), [name]);
