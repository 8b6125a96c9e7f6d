// Runs to search, sort and tick.

import { amend, href } from "./address.js";
import { count, duration, nameOf, percent, rate, when } from "./format.js";
import { nothing, table } from "./layout.js";
import { pace } from "./pace.js";
import { h } from "./preact.js";
import { saveMenu } from "./save.js";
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

const SHORTEST_ID = 4;

/** A word with "=" is looked for in the settings. Any other is a part of the name, the state, or the start of the id. */
function matches(run, word) {
  if (word.includes("=") && Object.entries(run.settings).some(([name, value]) => `${name}=${value}`.toLowerCase().includes(word))) return true;
  return run.name.toLowerCase().includes(word) || run.state === word || (word.length >= SHORTEST_ID && run.id.startsWith(word));
}

const compare = (a, b) => (typeof a === "string" ? a.localeCompare(b, undefined, { numeric: true }) : a - b);

const record = ({ id, name, state, started, stored, verdicts, bp_success_rate, seconds, settings }) => Object.entries({ id, name, state, started, stored, ...verdicts, bp_success_rate, seconds, ...settings });

export function RunList({ runs, path, query, chosen, setChosen, action }) {
  const search = query.get("search") ?? "";
  const sort = Object.hasOwn(ORDERS, query.get("sort")) ? query.get("sort") : "Started";
  const sign = query.has("rising") ? 1 : -1;
  const found = runs.filter((run) => search.toLowerCase().split(" ").every((word) => matches(run, word))).sort((a, b) => sign * compare(ORDERS[sort](a), ORDERS[sort](b)));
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
      h("input", { type: "checkbox", value: run.id, checked: chosen.includes(run.id), onChange: () => setChosen(chosen.includes(run.id) ? chosen.filter((id) => id !== run.id) : [...chosen, run.id]), "aria-label": `Tick ${nameOf(run)}` }),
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
    h(
      "div",
      { class: "row spread tools" },
      h("input", { type: "search", class: "grow", value: search, placeholder: "Search names, ids, or settings such as bp=none", "aria-label": "Search the runs", onInput: (event) => amend(path, { search: event.target.value }) }),
      search && found.length > 1 && h("button", { onClick: () => setChosen([...new Set([...chosen, ...found.map((run) => run.id)])]) }, `Tick these ${count(found.length)}`),
      action,
    ),
    shown.length > 0 ? table(columns, shown, { key: (run) => run.id, folds: true }) : nothing("No run matches."),
    shown.length < found.length && h("a", { href: href(path, query, { all: true }) }, `Show all ${count(found.length)} runs`),
    h("div", { class: "row spread" }, h("details", {}, h("summary", {}, "What the verdicts mean"), verdictKey()), saveMenu("Runs", () => found.map(record))),
  ];
}
