// Any number of runs, on the puzzles that they all have.

import { changed, href } from "./address.js";
import { runPath, scan } from "./api.js";
import { bucketsOf, Chart } from "./chart.js";
import { differenceList } from "./differences.js";
import { count, counted, duration, interval, percent } from "./format.js";
import { heading } from "./heading.js";
import { card, loaded, missing, nothing, table, useTitle } from "./layout.js";
import { LIVE, useGet, useLoad, versionOf } from "./load.js";
import { estimateFields, shareOf } from "./plot.js";
import { h } from "./preact.js";
import { RunList } from "./run-list.js";
import { groupLink, MEASURES, studyChart, studyChoice, studyOf } from "./study.js";
import { badge, differences, hasBp, letter, progressOf, runLink, state, verdictBar } from "./widgets.js";

/** The latest comparison, so that coming back from one of its puzzles does not read all rows again. */
let remembered = {};

export function CompareView({ ids, query, path, form }) {
  const all = useGet("api/runs", LIVE);
  useTitle("Comparison");
  return loaded(all, (all) => {
    const find = (id) => (id === "latest" ? all[0] : all.find((run) => run.id === id));
    const [runs, gone] = [ids.map(find).filter(Boolean), ids.filter((id) => !find(id))];
    if (runs.length === 0) return missing(`There is no run '${gone[0]}'.`);
    const setChosen = (chosen) => (location.hash = href(chosen.length > 0 ? `/compare/${chosen.join("/")}` : "/", query, { from: null, alone: null }));
    const others = all.filter((run) => !run.splits);
    return [
      runs.length === 1 ? heading(runs[0], "Compare", form) : h("h1", {}, `Comparison of ${runs.length} runs`),
      gone.length > 0 && h("p", { class: "warning" }, `Left out, as there is no such run: ${gone.join(", ")}. It has been deleted, or has not started yet.`),
      runs.length > 1 && h(Comparison, { runs, query, path }),
      h("div", { class: "tools" }, card(runs.length === 1 ? "Compare with" : "Add or remove runs", others.length > 1 ? h(RunList, { runs: others, path, query, chosen: runs.map((run) => run.id), setChosen }) : nothing("There is no other run. Submit the same corpus with other settings, or as a sweep."))),
    ];
  });
}

function Comparison({ runs, query, path }) {
  const study = studyOf(query, runs.every((run) => Object.values(run.kinds).filter(Boolean).length < 2) ? "clues" : "kind", runs.some(hasBp));
  const address = `api/comparison?${changed("", { runs: runs.map((run) => run.id).join(), by: study.by, per: study.per, from: query.get("from"), alone: query.get("alone") })}`;
  const version = versionOf(...runs);
  const found = useLoad(address, async (load) => (remembered.key === address + version ? remembered : (remembered = { key: address + version, data: await scan(address, load) })).data, version);
  // The run with most analyses has the most columns to offer.
  const asked = (run) => Object.values(run.settings).filter((value) => value !== "false").length;
  const richest = runs.reduce((best, run) => (asked(run) > asked(best) ? run : best));
  const columns = useGet(`${runPath(richest.id)}/columns?all`);
  const settings = differences(runs);
  const labels = runs.map((run, i) => [letter(i), ...(settings.length <= 3 ? settings.map(({ name, of }) => `${name}=${of(run)}`) : [])].join(" "));
  const { data } = found;
  const choice = studyChoice(richest, columns.data ?? [], study, path);
  return [
    card("Side by side", sides(runs, settings, data), loaded(found, (data) => sharing(runs, data), "Pairing the puzzles"), found.error && choice),
    data?.shared > 0 && [
      h(
        "div",
        { class: "cards" },
        cactus("Solved by BP within so many iterations", data, labels, "iterations", (i) => hasBp(runs[i])),
        cactus("Answered within so many decisions", data, labels, "decisions", () => true),
      ),
      card("The figures by a column", choice, groups(runs, labels, study, data)),
      card("Where the runs differ", differenceList(runs, data, query, path)),
    ],
  ];
}

function sides(runs, settings, data) {
  const records = (run, i) =>
    Object.entries(data.sides[i].measures).map(([measure, found]) => [["run", run.id], ["name", run.name], ...settings.map(({ name, of }) => [name, of(run)]), ["measure", measure], ...estimateFields("value", found)]);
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
      data?.sides.some(({ puzzles }) => puzzles > data.shared) && { title: "Not shared", number: true, cell: side(({ puzzles }) => count(puzzles - data.shared)) },
      { title: "Solver time", help: "On the puzzles that the runs share, over all threads.", number: true, cell: side(({ measures: { time } }) => (time.puzzles > 0 ? duration(time.total / 1000) : "not recorded")) },
    ],
    runs,
    { folds: true, saves: data?.shared > 0 && ["Side by side", () => runs.flatMap(records)] },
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
    shared === 0 ? "The runs share no puzzle." : `All rates and times are over the ${counted(shared, "puzzle")} that the runs share, of ${sides.map((side, i) => `${count(side.puzzles)} in ${letter(i)}`).join(", ")}.`,
  );
}

function cactus(title, { sides, shared }, labels, x, isDrawn) {
  const xs = bucketsOf({ 0: 0 }, ...sides.map((side) => side[x]));
  const series = sides.map((side, i) => {
    let within = 0;
    const point = (bucket) => {
      const share = shareOf((within += side[x][bucket] ?? 0), shared);
      return { x: bucket, value: share.value, fields: estimateFields("share", share) };
    };
    return { label: labels[i], points: isDrawn(i) ? xs.map(point) : [] };
  });
  return card(title, h(Chart, { title, x, series, shape: "steps", yRange: () => [0, 1], yText: MEASURES.bp.text, yTick: MEASURES.bp.tick }));
}

/** A value leads to its rows in the run that has the column. */
function groups(runs, labels, study, { by, per, owner, groups }) {
  const { text } = MEASURES[study.measure];
  const cell = (run, found) => (found.puzzles > 0 && (study.measure !== "bp" || hasBp(run)) ? h("span", { title: `${text(found.low)} to ${text(found.high)}` }, text(found.value)) : "–");
  const ofRun = (run, i) => ({ title: letter(i), heading: badge(i), number: true, cell: ({ measures }) => cell(run, measures[i][study.measure]) });
  const columns = [{ title: per ? `${by}, ${per}` : by, cell: (group) => groupLink(runs[owner], by, per, group) }, { title: "Puzzles", number: true, cell: ({ successes }) => count(successes[0].puzzles) }, ...runs.map(ofRun)];
  return [studyChart(study, runs.map((run, i) => ({ label: labels[i], hasBp: hasBp(run) })), groups), h("details", {}, h("summary", {}, "As a table"), h("div", { class: "tall" }, table(columns, groups)))];
}
