// One run's statistics. Each figure leads to its rows.

import { resultsHref, rowsHref } from "./address.js";
import { runPath } from "./api.js";
import { audits, auditFigures } from "./audit.js";
import { Bars } from "./bars.js";
import { Breakdown } from "./breakdown.js";
import { bucketsOf, Chart } from "./chart.js";
import { count, counted, duration, percent, rate, sum, when } from "./format.js";
import { card, loaded, nothing, pairs, table } from "./layout.js";
import { useGet } from "./load.js";
import { pace } from "./pace.js";
import { estimateFields, shareOf } from "./plot.js";
import { h } from "./preact.js";
import { Causes, reading } from "./reading.js";
import { Splits } from "./splits.js";
import { figure, hasBp, meter, ofAll, place, positive, recordLink, rowsLink, shares, verdict, verdictBar, VERDICTS } from "./widgets.js";

const STAGES = { bp: "BP", dpll: "DPLL", guided: "Guided", sat4j: "Sat4j" };
const SUCCEEDED = "bp_status=solved,refuted";

export const REASONS = {
  stalled: "No rule had anything more to remove.",
  "not-converged": "Its iterations or the puzzle's time limit ran out.",
  ties: "It settled with two values equally likely.",
  "rule-violation": "It settled on values that break a rule.",
  "zero-weight": "A message lost all its weight.",
  contradiction: "A value that decimation fixed was wrong.",
  "too-large": "The board was too large for that version.",
};

export function RunView({ run, columns, version, query, path, form }) {
  const hardest = useGet(`${runPath(run.id)}/hardest`, version);
  const flow = useGet(`${runPath(run.id)}/throughput`, version);
  const verdictHref = (name) => resultsHref(run, { verdict: name });
  const where = [{ title: "Record", cell: (row) => recordLink(run, row) }, { title: "Where", cell: place }];
  const { perSecond, left } = pace(run);
  return [
    h(
      "div",
      { class: "figures" },
      figure("Results", count(run.stored), [run.state !== "done" && ofAll(run), verdictBar(run.verdicts, run.total)], rowsHref(run)),
      figure("Unique", percent(run.verdicts.unique, run.stored), counted(run.verdicts.unique, "puzzle"), verdictHref("unique")),
      hasBp(run) ? figure("BP success", percent(run.bp_success_rate, run.stored > 0 ? 1 : 0), run.bp_method, rowsHref(run, SUCCEEDED)) : figure("BP success", "–", "BP was not run"),
      auditFigures(run, columns),
      figure("Rate", rate(perSecond), run.state === "running" ? "lately" : "on average"),
      figure("Time", duration(run.seconds), left == null ? `started ${when(run.started)}` : `${duration(left)} left`),
    ),
    run.splits && h(Splits, { run, version, query, path }),
    run.verdicts.invalid > 0 && h(Causes, { run, form }),
    h(
      "div",
      { class: "cards" },
      card("Verdicts", shares("Verdict", run.verdicts, verdictHref, { name: verdict, kind: (name) => name, note: (name) => VERDICTS[name] })),
      card("From BP to Sat4j", funnel(run)),
      card("Kinds of puzzle", kinds(run)),
      card("Solving time by kind and stage", times(run)),
      audits(run, columns),
      histograms(run),
      card("Throughput", loaded(flow, (slices) => h(Chart, { title: "Results a second over time", x: "seconds", series: [{ points: slices.map(({ seconds, rate }) => ({ x: seconds, value: rate, fields: [["results_a_second", rate]] })) }] }))),
      card(
        "Hardest puzzles",
        loaded(hardest, (rows) =>
          rows.length === 0 ? nothing("No puzzle has needed a decision.") : table([...where, { title: "Verdict", cell: (row) => verdict(row.verdict) }, { title: "Decisions", number: true, cell: (row) => count(row.sat_decisions) }], rows, { key: (row) => row.index, saves: ["Hardest puzzles", () => rows.map(Object.entries)] }),
        ),
      ),
      h("div", { class: "stack" }, hasBp(run) && card("Why BP gave up", reasons(run)), reading(run)),
    ),
    !run.splits && h(Breakdown, { run, columns, version, query, path }),
    card("Settings", pairs(Object.entries({ id: run.id, version: run.version || "not recorded", ...run.settings }).map(([name, value]) => [name, value.replaceAll("\0", ", ")]))),
  ];
}

function funnel(run) {
  const readable = run.stored - run.verdicts.invalid;
  const stages = [...new Set([...Object.keys(STAGES), ...Object.keys(run.decided_by)])];
  const open = (i) => stages.slice(0, i + 1).reduce((left, stage) => left - run.decided_by[stage], readable);
  const seconds = (stage) => run.stage_seconds[stage in STAGES ? stage : "outside"];
  const unproven = sum(run.bp_success_by_kind) - run.decided_by.bp;
  return [
    table(
      [
        { title: "Stage", cell: (stage) => rowsLink(run.decided_by[stage], rowsHref(run, `decided_by=${stage}`), STAGES[stage] ?? stage) },
        { title: "Decided", number: true, cell: (stage) => count(run.decided_by[stage]) },
        { title: "Share", number: true, cell: (stage) => percent(run.decided_by[stage], readable) },
        { title: "Still open", cell: (_, i) => h("span", { title: count(open(i)) }, meter(open(i), readable)) },
        { title: "Time", number: true, cell: (stage) => duration(seconds(stage)) },
      ],
      stages,
      { saves: ["Stages", () => stages.map((stage) => Object.entries({ stage, decided: run.decided_by[stage], seconds: seconds(stage) }))] },
    ),
    unproven > 0 &&
      nothing("On ", h("a", { href: rowsHref(run, SUCCEEDED, "decided_by!=bp") }, counted(unproven, "puzzle")), " BP succeeded but did not decide. It found a solution, and cannot tell whether there is another, so a search had the last word."),
  ];
}

function kinds(run) {
  const rows = Object.entries(positive(run.kinds)).sort(([a, m], [b, n]) => n - m || a.localeCompare(b));
  const record = ([kind, n]) => [["kind", kind], ...(hasBp(run) ? estimateFields("bp_success_rate", shareOf(run.bp_success_by_kind[kind], n)) : [["puzzles", n]])];
  return table(
    [
      { title: "Kind", cell: ([kind]) => h("a", { href: rowsHref(run, `kind=${kind}`) }, kind) },
      { title: "Puzzles", number: true, cell: ([, n]) => count(n) },
      hasBp(run) && { title: "BP success", number: true, cell: ([kind, n]) => rowsLink(run.bp_success_by_kind[kind], rowsHref(run, `kind=${kind}`, SUCCEEDED), percent(run.bp_success_by_kind[kind], n)) },
      hasBp(run) && { title: "", cell: ([kind, n]) => meter(run.bp_success_by_kind[kind], n) },
    ],
    rows,
    { key: ([kind]) => kind, saves: ["Kinds of puzzle", () => rows.map(record)] },
  );
}

/** The slowest kind comes first. */
function times(run) {
  const kinds = Object.entries(run.kind_seconds).sort(([, a], [, b]) => sum(b) - sum(a));
  if (kinds.length === 0 && sum(run.stage_seconds) > 0) return nothing("This run has not recorded it.");
  const stages = Object.keys(positive(run.stage_seconds));
  const bars = (kind, seconds) => stages.map((stage) => seconds[stage] && { value: seconds[stage], fields: [["puzzles", run.kinds[kind]], ["seconds", seconds[stage]]] });
  const series = stages.map((stage) => ({ label: STAGES[stage] ?? run.settings.sat }));
  return h(Bars, { title: "Solving time by kind and stage", by: "kind", series, rows: kinds.map(([name, seconds]) => ({ name, bars: bars(name, seconds) })), text: duration, stacked: true });
}

function reasons(run) {
  if (sum(run.bp_reasons) === 0) return nothing("It has not.");
  const limit = run.settings["max-iterations"];
  return [
    shares("Reason", positive(run.bp_reasons), (reason) => rowsHref(run, `bp_reason=${reason}`), { note: (reason) => REASONS[reason] }),
    run.bp_reasons["not-converged"] > 0 &&
      run.settings.decimate !== "true" &&
      nothing("Those that ended ", h("a", { href: rowsHref(run, "bp_reason=not-converged", `bp_iterations<${limit}`) }, `before ${count(Number(limit))} iterations`), `, if any, met the time limit of ${run.settings["time-limit"]}.`),
  ];
}

function histograms(run) {
  /** A click on a bar leads to the rows from its bucket up to the next. */
  const bars = (title, column, x, parts, { areEven, more = [] } = {}) => {
    const buckets = bucketsOf(parts[0][1]);
    const places = buckets.map((bucket, i) => (areEven ? i : bucket));
    const onPick = (x, i = places.indexOf(x)) => (location.hash = rowsHref(run, ...more, `${column}>=${buckets[i]}`, buckets[i + 1] != null && `${column}<${buckets[i + 1]}`));
    const fields = (counts, bucket) => (counts === parts[0][1] ? [["puzzles", counts[bucket]]] : estimateFields("share", shareOf(counts[bucket] ?? 0, parts[0][1][bucket])));
    const series = parts.map(([label, counts]) => ({ label, points: buckets.map((bucket, i) => ({ x: places[i], value: counts[bucket] ?? 0, fields: fields(counts, bucket) })) }));
    return card(title, h(Chart, { title, x, xTexts: areEven && buckets.map(String), shape: "bars", onPick, series }));
  };
  const successes = (counts) => (hasBp(run) ? [["BP succeeded", counts]] : []);
  return [
    hasBp(run) && bars("BP iterations", "bp_iterations", "iterations", [["puzzles", run.bp_iterations], ...successes(run.bp_success_by_iterations)]),
    run.kinds.sudoku > 0 && bars("Sudokus by their clues", "clues", "clues", [["Sudokus", run.clues], ...successes(run.bp_success_by_clues)], { more: ["kind=sudoku"] }),
    bars("SAT decisions", "sat_decisions", "decisions, at least", [["puzzles", run.sat_decisions]], { areEven: true }),
  ];
}
