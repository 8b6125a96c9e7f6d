// Any number of runs, on the puzzles that they all have.

import { amend, href } from "./address.js";
import { runPath, scan } from "./api.js";
import { columnChoice, groupLink, groupTitle } from "./audit.js";
import { bucketsOf, Chart, seriesClass } from "./chart.js";
import { count, counted, duration, interval, percent, sum } from "./format.js";
import { heading } from "./heading.js";
import { card, loaded, missing, nothing, table, useTitle } from "./layout.js";
import { LIVE, useGet, useLoad, versionOf } from "./load.js";
import { h } from "./preact.js";
import { RunList } from "./run-list.js";
import { differences, hasBp, progressOf, runLink, state, verdict, verdictBar } from "./widgets.js";

const LISTS = { conflicts: "Proven verdicts differ", verdicts: "Verdicts differ", bp: "BP's success differs" };
const LISTED = 100;

/** The latest comparison, so that coming back from one of its puzzles does not read all rows again. */
let remembered = {};

const letter = (i) => (i < 26 ? String.fromCharCode(65 + i) : String(i + 1));
const badge = (i) => h("span", { class: `letter ${seriesClass(i)}` }, letter(i));
const share = (value) => percent(value);

export function CompareView({ ids, query, path }) {
  const all = useGet("api/runs", LIVE);
  useTitle("Comparison");
  return loaded(all, (all) => {
    const runs = ids.map((id) => (id === "latest" ? all[0] : all.find((run) => run.id === id)));
    if (runs.includes(undefined)) return missing(`There is no run '${ids[runs.indexOf(undefined)]}'.`);
    const toggle = (id) => (location.hash = href(`/compare/${(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]).join("/")}`.replace(/^\/compare\/$/, "/"), query, { from: null }));
    return [
      runs.length === 1 ? heading(runs[0], "Compare") : [h("h1", {}, `Comparison of ${runs.length} runs`), h(Comparison, { runs, query, path })],
      card(runs.length === 1 ? "Compare with" : "Add or remove runs", all.length > 1 ? h(RunList, { runs: all, path, query, chosen: ids, toggle }) : nothing("There is no other run. Submit the same corpus with other settings, or as a sweep.")),
    ];
  });
}

function Comparison({ runs, query, path }) {
  const by = query.get("by") ?? (runs.every((run) => Object.values(run.kinds).filter(Boolean).length < 2) ? "clues" : "kind");
  const address = `api/comparison?${new URLSearchParams({ runs: runs.map((run) => run.id), by, from: query.get("from") ?? 1 })}`;
  const version = versionOf(...runs);
  const found = useLoad(address, async (load) => (remembered.key === address + version ? remembered : (remembered = { key: address + version, data: await scan(address, load) })).data, version);
  // The run with most analyses has the most columns to offer.
  const asked = (run) => Object.values(run.settings).filter((value) => value !== "false").length;
  const richest = runs.reduce((best, run) => (asked(run) > asked(best) ? run : best));
  const columns = useGet(`${runPath(richest.id)}/columns`);
  const settings = differences(runs);
  const labels = runs.map((run, i) => [letter(i), ...(settings.length <= 3 ? settings.map(({ name, of }) => `${name}=${of(run)}`) : [])].join(" "));
  const { data } = found;
  const choice = columnChoice(richest, columns.data ?? [], by, (name) => amend(path, { by: name }));
  return [
    card("Side by side", sides(runs, settings, data), loaded(found, (data) => sharing(runs, data), "Pairing the puzzles"), found.error && choice),
    data?.shared > 0 && [
      h(
        "div",
        { class: "cards" },
        card("Solved by BP within so many iterations", cactus(data, labels, "iterations", (i) => hasBp(runs[i]))),
        card("Answered within so many decisions", cactus(data, labels, "decisions", () => true)),
      ),
      card("BP's success by a column", choice, groups(runs, labels, data)),
      card("Where the runs differ", differenceList(runs, data, query, path)),
    ],
  ];
}

function sides(runs, settings, data) {
  const side = (draw) => (run, i) => data?.shared > 0 && draw(data.sides[i], run);
  return table(
    [
      { title: "Run", cell: (run, i) => h("div", { class: "ticked" }, badge(i), runLink(run)) },
      { title: "State", cell: state },
      { title: "Results", number: true, cell: progressOf },
      ...settings.map(({ name, of }) => ({ title: name, cell: (run) => h("span", { class: "setting" }, of(run)) })),
      { title: "BP success", number: true, cell: side(({ success }, run) => (hasBp(run) ? [h("strong", {}, percent(success.rate)), h("small", { class: "gloss" }, `${count(success.successes)} of ${count(success.puzzles)}`)] : "not run")) },
      { title: "95% interval", number: true, cell: side(({ success }, run) => hasBp(run) && interval(success)) },
      { title: "Verdicts", cell: side(({ verdicts }) => verdictBar(verdicts, data.shared)) },
      { title: "Solver time", help: "For all of the run's puzzles, over all threads.", number: true, cell: (run) => duration(sum(run.stage_seconds)) },
    ],
    runs,
    { folds: true },
  );
}

function sharing(runs, { shared, sides }) {
  const unfinished = runs.flatMap((run, i) => (run.state === "done" ? [] : `${letter(i)} is ${run.state}, with ${progressOf(run)} results. `));
  const done = sides.filter((_, i) => runs[i].state === "done");
  const least = Math.min(...sides.map((side) => side.puzzles));
  const areOther = shared < least || new Set(done.map((side) => side.puzzles)).size > 1 || new Set(runs.filter((run) => run.closed).map((run) => run.total)).size > 1;
  const isWhole = unfinished.length === 0 && sides.every((side) => side.puzzles === shared);
  if (isWhole) return h("p", { "data-shared": "" }, `The runs have the same ${counted(shared, "puzzle")}.`);
  return h(
    "p",
    { class: "warning", "data-shared": "" },
    areOther && (shared < least || unfinished.length === 0 ? "The corpora differ. " : "The corpora differ in size. "),
    unfinished,
    shared === 0 ? "The runs share no puzzle." : `All rates are over the ${counted(shared, "puzzle")} that the runs share, of ${sides.map((side, i) => `${count(side.puzzles)} in ${letter(i)}`).join(", ")}.`,
  );
}

function cactus({ sides, shared }, labels, x, isDrawn) {
  const xs = bucketsOf({ 0: 0 }, ...sides.map((side) => side[x]));
  const series = sides.map((side, i) => {
    let within = 0;
    return { label: labels[i], values: xs.map((bucket) => (isDrawn(i) ? (within += side[x][bucket] ?? 0) / shared : null)) };
  });
  return h(Chart, { title: `The share of the puzzles that needed at most so many ${x}`, x, xs, series, shape: "steps", yRange: [0, 1], yText: share });
}

function groups(runs, labels, { by, groups }) {
  const areWhole = groups.every(({ value }) => /^\d{1,15}$/.test(value));
  const xs = groups.map(({ value }) => (areWhole ? Number(value) : groupTitle(value)));
  const series = runs.map((run, i) => ({ label: labels[i], values: groups.map(({ successes }) => (hasBp(run) ? successes[i].rate : null)) }));
  const rate = (run, i) => ({ title: letter(i), heading: badge(i), number: true, cell: ({ successes }) => (hasBp(run) ? h("span", { title: interval(successes[i]) }, percent(successes[i].rate)) : "–") });
  return [
    h(Chart, { title: `BP's success by ${by}`, x: by, xs, series, shape: "points", yRange: [0, 1], yText: share, xTick: (text) => text.slice(0, 20) }),
    h("details", {}, h("summary", {}, "As a table"), table([{ title: by, cell: ({ value }) => groupLink(runs[0], by, value) }, { title: "Puzzles", number: true, cell: ({ successes }) => count(successes[0].puzzles) }, ...runs.map(rate)], groups)),
  ];
}

function differenceList(runs, data, query, path) {
  const present = Object.keys(LISTS).filter((name) => data[name].count > 0);
  if (present.length === 0) return nothing("They agree on every verdict, and BP succeeded on the same puzzles.");
  const chosen = present.includes(query.get("list")) ? query.get("list") : present[0];
  const { count: all, first } = data[chosen];
  const from = Number(query.get("from") ?? 1);
  const words = ({ verdict: name, bp, iterations }) => (chosen !== "bp" ? verdict(name) : !bp ? "not run" : [bp === "unknown" ? "– gave up" : `✓ ${bp}`, h("small", {}, ` after ${count(iterations)}`)]);
  const outcome = (run, i) => ({ title: letter(i), heading: badge(i), cell: ({ outcomes }) => h("a", { href: href(`/runs/${run.id}/results/${outcomes[i].index}`) }, words(outcomes[i])) });
  return [
    h(
      "div",
      { class: "row spread" },
      h("nav", { class: "row", "aria-label": "Differences" }, present.map((name) => h("a", { key: name, class: "chip", href: href(path, query, { list: name, from: null }), "aria-current": name === chosen || null }, LISTS[name], " ", h("small", {}, count(data[name].count))))),
      h(
        "div",
        { class: "row" },
        first.length < all && h("small", {}, `${count(first.length)} of ${count(all)}`),
        from > 1 && h("a", { class: "button", href: href(path, query, { from: null }) }, "First"),
        first.length === LISTED && all > LISTED && h("a", { class: "button", href: href(path, query, { list: chosen, from: first.at(-1).outcomes[0].index + 1 }) }, "Next →"),
      ),
    ),
    h("div", { class: "tall", "data-differences": "" }, table([{ title: "Puzzle", cell: ({ place }) => h("span", { class: "name" }, place) }, ...runs.map(outcome)], first, { key: ({ outcomes }) => outcomes[0].index, folds: true })),
  ];
}
