// Runs to search, sort and tick.

import { amend, href } from "./address.js";
import { count, duration, nameOf, percent, rate, when } from "./format.js";
import { nothing, table } from "./layout.js";
import { pace } from "./pace.js";
import { h } from "./preact.js";
import { differences, hasBp, progressOf, runLink, state, verdictBar, verdictKey } from "./widgets.js";

const LISTED = 100;
const MOST_SETTINGS = 4;

const ORDERS = {
  Run: nameOf,
  State: (run) => run.state,
  Results: (run) => run.stored,
  "BP success": (run) => (hasBp(run) ? run.bp_success_rate : -1),
  Rate: (run) => run.stored / Math.max(run.seconds, 1e-3),
  Time: (run) => run.seconds,
  Started: (run) => Date.parse(run.started),
};

const textOf = (run) => [run.name, run.id, run.state, ...Object.entries(run.settings).map(([name, value]) => value !== "false" && `${name}=${value}`)].filter(Boolean).join(" ").toLowerCase();
const compare = (a, b) => (typeof a === "string" ? a.localeCompare(b, undefined, { numeric: true }) : a - b);

export function RunList({ runs, path, query, chosen, toggle, action }) {
  const search = query.get("search") ?? "";
  const sort = Object.hasOwn(ORDERS, query.get("sort")) ? query.get("sort") : "Started";
  const sign = query.has("rising") ? 1 : -1;
  const found = runs.filter((run) => search.toLowerCase().split(" ").every((word) => textOf(run).includes(word))).sort((a, b) => sign * compare(ORDERS[sort](a), ORDERS[sort](b)));
  const shown = query.has("all") ? found : found.slice(0, LISTED);
  const namesakes = Map.groupBy(runs, (run) => run.name);
  const apart = new Map([...namesakes].map(([name, same]) => [name, differences(same).slice(0, MOST_SETTINGS)]));

  const sorting = (title) => ({
    title,
    sort: title === sort ? (sign > 0 ? "ascending" : "descending") : null,
    heading: h("button", { class: "plain", onClick: () => amend(path, { sort: title, rising: title === sort ? sign < 0 : title === "Run" }) }, title),
  });
  const name = (run) =>
    h(
      "div",
      { class: "ticked" },
      h("input", { type: "checkbox", value: run.id, checked: chosen.includes(run.id), disabled: Boolean(run.splits), title: run.splits && "The store has only a sample of this run.", onChange: () => toggle(run.id), "aria-label": `Compare ${nameOf(run)}` }),
      h("div", {}, runLink(run), h("small", { class: "gloss" }, apart.get(run.name).map(({ name, of }) => `${name}=${of(run)} `), namesakes.get(run.name).length > 1 && h("a", { href: href("/trend", "", { name: run.name }) }, "trend"))),
    );
  const columns = [
    { ...sorting("Run"), cell: name },
    { ...sorting("State"), cell: state },
    { title: "Verdicts", cell: (run) => verdictBar(run.verdicts, run.total) },
    { ...sorting("Results"), number: true, cell: progressOf },
    { ...sorting("BP success"), cell: (run) => (hasBp(run) ? [percent(run.bp_success_rate, run.stored > 0 ? 1 : 0), " ", h("small", {}, run.bp_method)] : h("small", {}, "not run")) },
    { ...sorting("Rate"), number: true, cell: (run) => rate(pace(run).perSecond) },
    { ...sorting("Time"), number: true, cell: (run) => [pace(run).left].map((left) => (left == null ? duration(run.seconds) : `${duration(left)} left`)) },
    { ...sorting("Started"), cell: (run) => when(run.started) },
  ];
  return [
    h("div", { class: "row spread" }, h("input", { type: "search", class: "grow", value: search, placeholder: "Search names, ids and settings", "aria-label": "Search the runs", onInput: (event) => amend(path, { search: event.target.value }) }), action),
    shown.length > 0 ? table(columns, shown, { key: (run) => run.id, folds: true }) : nothing("No run matches."),
    h("div", { class: "row spread" }, verdictKey(), shown.length < found.length && h("a", { href: href(path, query, { all: true }) }, `Show all ${count(found.length)} runs`)),
  ];
}
