// Cards, tables, and what stands in for data that are not there yet.

import { percent } from "./format.js";
import { useEffect } from "./hooks.js";
import { inLabels } from "./labels.js";
import { h } from "./preact.js";
import { saveMenu } from "./save.js";

const LONG = 10;

export const card = (title, ...children) => h("section", { class: "card stack" }, h("h2", {}, title), children);

/** Among cards, it takes a whole row. */
export const wideCard = (title, ...children) => h("section", { class: "card stack wide" }, h("h2", {}, title), children);

/** Each choice is a value and its words. */
export const select = (label, name, chosen, choices, onChoose) =>
  h("label", { class: "row" }, label, h("select", { name, value: chosen ?? "", onChange: (event) => onChoose(event.target.value) }, choices.map(([value, words]) => h("option", { key: value, value }, words))));

export const nothing = (...words) => h("p", { class: "soft" }, words);

export const pairs = (entries) =>
  h("dl", { class: "pairs" }, entries.map(([name, value]) => h("div", { key: name, class: value.length > 40 && "long" }, h("dt", {}, name), h("dd", {}, value))));

/**
 * A column has a `title`, its `cell(row, i)`, and may be a `number`, have `help`, or a `heading` in place of its title. False stands for none.
 * With `key(row)`, a row keeps its elements wherever it moves. One that `folds` becomes a list of blocks on a phone.
 * `saves` is a name and a function that gives the records of a CSV file. Such a table scrolls if it is long.
 */
export function table(columns, rows, { key = (_, i) => i, folds = false, saves } = {}) {
  const shown = columns.filter(Boolean);
  const kind = ({ number }) => number && "number";
  const drawn = h(
    "div",
    { class: saves && rows.length > LONG ? "scroll tall" : "scroll" },
    h(
      "table",
      { class: folds && "folds" },
      h("thead", {}, h("tr", {}, shown.map((column) => h("th", { key: column.title, scope: "col", class: kind(column), title: column.help, "aria-sort": column.sort }, column.heading ?? column.title)))),
      h("tbody", {}, rows.map((row, i) => h("tr", { key: key(row, i) }, shown.map((column) => h("td", { key: column.title, class: kind(column), "data-title": column.title }, column.cell(row, i)))))),
    ),
  );
  return saves ? h("div", {}, drawn, saveMenu(...saves)) : drawn;
}

/** What `draw` makes of a load's data; or else how far that is, or why it has failed. */
export function loaded({ data, error, progress, retry }, draw, doing = "Loading") {
  if (error && !(data && error.willPass)) {
    return h("p", { class: "row", role: "alert" }, h("span", { class: "error" }, `✕ ${inLabels(error.message)}`), h("button", { type: "button", onClick: retry }, "Try again"));
  }
  if (data) return draw(data);
  return h("p", { class: "row soft waiting", role: "status" }, `${doing}…`, progress != null && [h("progress", { value: progress }), percent(Math.min(progress, 0.999))]);
}

export const missing = (words) => card("Nothing to show", h("p", {}, words), h("a", { href: "#/" }, "Back to the runs"));

export const useTitle = (name) => useEffect(() => void (document.title = `${name} · Puzzlemill`), [name]);
