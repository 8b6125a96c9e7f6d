// The runs of one name, over time.
//
// A change of corpus must not pass for a change of the solver, so the figures are over the puzzles that the runs share.

import { amend, href } from "./address.js";
import { Chart } from "./chart.js";
import { counted, duration, when } from "./format.js";
import { card, loaded, missing, nothing, select, table, useTitle } from "./layout.js";
import { LIVE, useGet, useScan } from "./load.js";
import { estimateFields, shareOf } from "./plot.js";
import { h } from "./preact.js";
import { MEASURES } from "./study.js";
import { differences, hasBp, progressOf, state } from "./widgets.js";

const MOST_RUNS = 30;
const SHOWN = ["bp", "answered", "time"];

/** Around the values, so that a drop of a point shows. */
const closely = (least, most) => [Math.max(0, least - 0.01), Math.min(1, most + 0.01)];

export function TrendView({ query, path }) {
  const name = query.get("name") ?? "";
  const runs = useGet(`api/runs?${new URLSearchParams({ name })}`, LIVE);
  useTitle(`Trend of ${name}`);
  return loaded(runs, (runs) => (runs.length === 0 ? missing("No run has this name.") : [h("h1", {}, `Trend of ${name}`), h(Trend, { runs, query, path })]));
}

function Trend({ runs, query, path }) {
  const done = runs.filter((run) => run.state === "done").slice(0, MOST_RUNS).reverse();
  const isPaired = done.length > 1 && done.every((run) => !run.splits);
  const found = useScan(isPaired && `api/comparison?by=kind&runs=${done.map((run) => run.id)}`);
  const draw = (comparison) => {
    const isShared = comparison?.shared > 0;
    const kinds = isShared ? comparison.groups : [];
    const kind = kinds.find(({ value }) => value === query.get("kind"));
    const measures = kind?.measures ?? (isShared ? comparison.sides.map((side) => side.measures) : done.map(ownMeasures));
    const estimate = (run, name) => [measures[done.indexOf(run)]?.[name]].find((found) => found?.puzzles > 0 && (name !== "bp" || hasBp(run)));
    return [
      scope(runs, done, comparison),
      kinds.length > 1 && select("Kind of puzzle", "kind", kind?.value, [["", "all"], ...kinds.map(({ value }) => [value, value]).sort()], (kind) => amend(path, { kind })),
      h("div", { class: "cards" }, SHOWN.map((name) => chart(name, done, estimate))),
      card("Runs", list(runs, done, estimate, isShared)),
    ];
  };
  return isPaired ? loaded(found, draw, "Pairing the puzzles") : draw(null);
}

function ownMeasures(run) {
  const puzzles = run.stored - run.verdicts.invalid;
  const total = 1000 * Object.values(run.stage_seconds).reduce((a, b) => a + b);
  return { bp: shareOf(Math.round(run.bp_success_rate * puzzles), puzzles), answered: shareOf(puzzles - run.verdicts.unknown, puzzles), time: { puzzles, total, value: total / puzzles } };
}

function scope(runs, done, comparison) {
  const which = `${done.length < runs.filter((run) => run.state === "done").length ? "the latest" : "the"} ${counted(done.length, "finished run")}`;
  if (done.length < 2) return nothing("A trend needs two runs that have finished. Give later runs this name, as with ", h("code", {}, "puzzlemill run --name NAME --fresh"), ".");
  if (comparison?.shared > 0) {
    const isWhole = comparison.sides.every((side) => side.puzzles === comparison.shared);
    return h("p", { class: !isWhole && "warning", "data-shared": "" }, !isWhole && "The corpus has changed. ", `All figures are over the ${counted(comparison.shared, "puzzle")} that ${which} share.`);
  }
  return h("p", { class: "warning", "data-shared": "" }, comparison ? `No puzzle is in all of ${which}.` : "Runs by splits cannot be paired.", " Each figure is over its run's own puzzles, so a difference may come from the corpus.");
}

function chart(name, done, estimate) {
  const { title, help, column, text, tick, most } = MEASURES[name];
  const points = done.flatMap((run, x) => (estimate(run, name) ? [{ ...estimate(run, name), x, fields: [["run", run.id], ...estimateFields(column, estimate(run, name))] }] : []));
  const onPick = (i) => (location.hash = href(`/runs/${done[i].id}`));
  return card(title, help && nothing(help), h(Chart, { title, x: "started", xTexts: done.map((run) => when(run.started)), shape: "points", series: [{ points }], yText: text, yTick: tick, yRange: most && closely, onPick }));
}

function list(runs, done, estimate, isShared) {
  const before = (run) => done[done.indexOf(run) - 1];
  const change = (run, name) => {
    const points = 100 * (estimate(run, name)?.value - estimate(before(run), name)?.value);
    return isShared && !Number.isNaN(points) && h("small", { class: "gloss" }, points === 0 ? "no change" : `${points > 0 ? "▲" : "▼"} ${Number(Math.abs(points).toPrecision(2))} points`);
  };
  const measure = (name) => ({
    title: MEASURES[name].title,
    number: true,
    cell: (run) => (estimate(run, name) ? [MEASURES[name].text(estimate(run, name).value), name !== "time" && change(run, name)] : name === "bp" && !hasBp(run) ? "not run" : "–"),
  });
  return table(
    [
      { title: "Started", cell: (run) => h("a", { href: href(`/runs/${run.id}`) }, when(run.started)) },
      { title: "State", cell: state },
      { title: "Results", number: true, cell: progressOf },
      ...differences(runs).map(({ name, of }) => ({ title: name, cell: (run) => h("span", { class: "setting" }, of(run)) })),
      ...SHOWN.map(measure),
      { title: "Whole run", number: true, cell: (run) => duration(run.seconds) },
      { title: "", cell: (run) => before(run) && !run.splits && !before(run).splits && h("a", { href: href(`/compare/${before(run).id}/${run.id}`) }, "Compare with the one before") },
    ],
    runs,
    { key: (run) => run.id, folds: true },
  );
}
