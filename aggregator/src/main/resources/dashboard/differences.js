// The puzzles on which compared runs differ.

import { href } from "./address.js";
import { count } from "./format.js";
import { nothing, table } from "./layout.js";
import { h } from "./preact.js";
import { badge, letter, verdict } from "./widgets.js";

const LISTS = { conflicts: "Proven verdicts differ", verdicts: "Verdicts differ", bp: "BP's success differs" };
const LISTED = 100;

export function differenceList(runs, data, query, path) {
  const present = Object.keys(LISTS).filter((name) => data[name].count > 0);
  if (present.length === 0) return nothing("They agree on every verdict, and BP succeeded on the same puzzles.");
  const chosen = present.includes(query.get("list")) ? query.get("list") : present[0];
  const { alone, first } = data[chosen];
  const only = query.has("alone") ? Number(query.get("alone")) : null;
  const all = only == null ? data[chosen].count : alone[only];
  const from = Number(query.get("from") ?? 1);
  const chip = (words, n, isOn, changes) => h("a", { key: words, class: "chip", href: href(path, query, { from: null, ...changes }), "aria-current": isOn || null }, words, " ", h("small", {}, count(n)));
  const words = ({ verdict: name, bp, iterations }) => (chosen !== "bp" ? verdict(name) : !bp ? "not run" : [bp === "unknown" ? "– gave up" : `✓ ${bp}`, h("small", {}, ` after ${count(iterations)}`)]);
  const outcome = (run, i) => ({ title: letter(i), heading: badge(i), cell: ({ outcomes }) => h("a", { href: href(`/runs/${run.id}/results/${outcomes[i].index}`) }, words(outcomes[i])) });
  return [
    h(
      "div",
      { class: "row spread" },
      h(
        "nav",
        { class: "row", "aria-label": "Differences" },
        present.map((name) => chip(LISTS[name], data[name].count, name === chosen, { list: name, alone: null })),
        chosen !== "conflicts" && alone.map((n, i) => (n > 0 || runs.length === 2) && chip(`only ${letter(i)} ${chosen === "bp" ? "succeeded" : "answered"}`, n, i === only, { list: chosen, alone: i === only ? null : i })),
      ),
      h(
        "div",
        { class: "row tools" },
        first.length < all && h("small", {}, `${count(first.length)} of ${count(all)}`),
        from > 1 && h("a", { class: "button", href: href(path, query, { from: null }) }, "First"),
        first.length === LISTED && all > LISTED && h("a", { class: "button", href: href(path, query, { list: chosen, from: first.at(-1).outcomes[0].index + 1 }) }, "Next →"),
      ),
    ),
    h("div", { class: "tall", "data-differences": "" }, table([{ title: "Puzzle", cell: ({ place }) => h("span", { class: "name" }, place) }, ...runs.map(outcome)], first, { key: ({ outcomes }) => outcomes[0].index, folds: true })),
  ];
}
