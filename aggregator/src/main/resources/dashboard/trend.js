// The runs of one name, over time.

import { href } from "./address.js";
import { Chart } from "./chart.js";
import { counted, duration, percent, when } from "./format.js";
import { card, loaded, missing, nothing, table, useTitle } from "./layout.js";
import { LIVE, useGet } from "./load.js";
import { h } from "./preact.js";
import { differences, hasBp, progressOf, state } from "./widgets.js";

const share = (value) => percent(value);

/** Around the values, so that a drop of a point shows. */
const closely = (_, least, most) => [Math.max(0, least - 0.01 - (most - least) / 5), Math.min(1, most + 0.01 + (most - least) / 5)];

export function TrendView({ query }) {
  const name = query.get("name") ?? "";
  const runs = useGet(`api/runs?${new URLSearchParams({ name })}`, LIVE);
  useTitle(`Trend of ${name}`);
  return loaded(runs, (runs) => (runs.length === 0 ? missing("No run has this name.") : [h("h1", {}, `Trend of ${name}`), trend(runs)]));
}

function trend(runs) {
  const done = runs.filter((run) => run.state === "done").reverse();
  const chart = (title, series, more) =>
    card(title, h(Chart, { title, x: "started", shape: "points", xs: done.map((run) => when(run.started)), series, onPick: (i) => (location.hash = href(`/runs/${done[i].id}`)), ...more }));
  const line = (label, value) => ({ label, values: done.map(value) });
  const kinds = Object.keys(runs[0].kinds).filter((kind) => done.some((run) => run.kinds[kind] > 0));
  const byKind = kinds.length > 1 ? kinds.map((kind) => line(kind, (run) => (hasBp(run) && run.kinds[kind] > 0 ? run.bp_success_by_kind[kind] / run.kinds[kind] : null))) : [];
  const before = (run) => done[done.indexOf(run) - 1];
  const change = (run) => {
    const points = 100 * (run.bp_success_rate - before(run).bp_success_rate);
    return h("a", { href: href(`/compare/${before(run).id}/${run.id}`) }, !hasBp(run) || !hasBp(before(run)) ? "compare" : points === 0 ? "no change" : `${points > 0 ? "▲" : "▼"} ${Number(Math.abs(points).toPrecision(2))} points`);
  };
  return [
    nothing(`The charts have the ${counted(done.length, "run")} that finished, each with all of its own puzzles. `, runs.length === 1 && ["Give later runs this name, as with ", h("code", {}, "puzzlemill run --name NAME --fresh"), "."]),
    h(
      "div",
      { class: "cards" },
      chart("BP success", [line("all", (run) => (hasBp(run) ? run.bp_success_rate : null)), ...byKind], { yText: share, yRange: closely }),
      chart("Verdicts", Object.keys(runs[0].verdicts).filter((name) => done.some((run) => run.verdicts[name] > 0)).map((name) => ({ ...line(name, (run) => run.verdicts[name] / run.stored), colour: `--${name}` })), { yText: share, yRange: [0, 1] }),
    ),
    card(
      "Runs",
      table(
        [
          { title: "Started", cell: (run) => h("a", { href: href(`/runs/${run.id}`) }, when(run.started)) },
          { title: "State", cell: state },
          { title: "Results", number: true, cell: progressOf },
          ...differences(runs).map(({ name, of }) => ({ title: name, cell: (run) => h("span", { class: "setting" }, of(run)) })),
          { title: "BP success", number: true, cell: (run) => (hasBp(run) ? percent(run.bp_success_rate, run.stored > 0 ? 1 : 0) : "not run") },
          { title: "Against the run before", cell: (run) => before(run) && change(run) },
          { title: "Time", number: true, cell: (run) => duration(run.seconds) },
        ],
        runs,
        { key: (run) => run.id, folds: true },
      ),
    ),
  ];
}
