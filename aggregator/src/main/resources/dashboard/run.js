// One run's statistics. Each figure leads to its rows.

import { href, rowsHref } from "./address.js";
import { findRows, runPath } from "./api.js";
import { audits, auditFigures, Breakdown, reading } from "./audit.js";
import { bucketsOf, Chart } from "./chart.js";
import { count, counted, duration, percent, rate, sum, when } from "./format.js";
import { card, loaded, nothing, pairs, table } from "./layout.js";
import { useGet, useLoad } from "./load.js";
import { pace } from "./pace.js";
import { h } from "./preact.js";
import { figure, hasBp, meter, place, positive, recordLink, rowsLink, shares, verdict, verdictBar } from "./widgets.js";

const STAGES = { bp: "BP", dpll: "DPLL", guided: "Guided", sat4j: "Sat4j" };
const UNREADABLE = 5;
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

export function RunView({ run, columns, version, query, path }) {
  const hardest = useGet(`${runPath(run.id)}/hardest`, version);
  const flow = useGet(`${runPath(run.id)}/throughput`, version);
  const invalid = useLoad(run.id, (load) => findRows(run, [["verdict", "invalid"], ["columns", "source,line,label,message"]], { from: 1, limit: UNREADABLE }, load), run.verdicts.invalid);
  const verdictHref = (name) => href(`/runs/${run.id}/results`, "", { verdict: name });
  const where = [{ title: "Record", cell: (row) => recordLink(run, row) }, { title: "Where", cell: place }];
  const byIndex = { key: (row) => row.index };
  const { perSecond, left } = pace(run);
  return [
    h(
      "div",
      { class: "figures" },
      figure("Results", count(run.stored), [run.state !== "done" && `of ${count(run.total)}${run.closed ? "" : " so far"}`, verdictBar(run.verdicts, run.total)], rowsHref(run)),
      figure("Unique", percent(run.verdicts.unique, run.stored), counted(run.verdicts.unique, "puzzle"), verdictHref("unique")),
      hasBp(run) ? figure("BP success", percent(run.bp_success_rate, run.stored > 0 ? 1 : 0), run.bp_method, rowsHref(run, SUCCEEDED)) : figure("BP success", "–", "BP was not run"),
      auditFigures(run, columns),
      figure("Rate", rate(perSecond), run.state === "running" ? "lately" : "on average"),
      figure("Time", duration(run.seconds), left == null ? `started ${when(run.started)}` : `${duration(left)} left`),
    ),
    h(
      "div",
      { class: "cards" },
      card("Verdicts", shares("Verdict", run.verdicts, verdictHref, { name: verdict, kind: (name) => name })),
      card("From BP to Sat4j", funnel(run), kinds(run)),
      audits(run, columns),
      histograms(run),
      card("Throughput", loaded(flow, (slices) => h(Chart, { title: "Results a second over time", x: "seconds", xs: slices.map((slice) => slice.seconds), series: [{ label: "results a second", values: slices.map((slice) => slice.rate) }] }))),
      card(
        "Hardest puzzles",
        loaded(hardest, (rows) =>
          rows.length === 0 ? nothing("No puzzle has needed a decision.") : table([...where, { title: "Verdict", cell: (row) => verdict(row.verdict) }, { title: "Decisions", number: true, cell: (row) => count(row.sat_decisions) }], rows, byIndex),
        ),
      ),
      h(
        "div",
        { class: "stack" },
        hasBp(run) && card("Why BP gave up", reasons(run)),
        card(
          "How it was read",
          reading(run),
          run.verdicts.invalid > 0 && [
            h("p", {}, h("a", { href: verdictHref("invalid") }, counted(run.verdicts.invalid, "unreadable record")), run.verdicts.invalid > UNREADABLE ? run.splits ? ", such as:" : `, of which these are the first ${UNREADABLE}:` : ":"),
            loaded(invalid, (rows) => table([...where, { title: "Cause", cell: (row) => h("span", { class: "wrap" }, row.message) }], rows, { ...byIndex, folds: true })),
          ],
        ),
      ),
    ),
    !run.splits && h(Breakdown, { run, columns, version, query, path }),
    card("Settings", pairs(Object.entries({ id: run.id, version: run.version || "not recorded", ...run.settings }).map(([name, value]) => [name, value.replaceAll("\0", ", ")]))),
  ];
}

function funnel(run) {
  const readable = run.stored - run.verdicts.invalid;
  const stages = [...new Set([...Object.keys(STAGES), ...Object.keys(run.decided_by)])];
  const open = (i) => stages.slice(0, i + 1).reduce((left, stage) => left - run.decided_by[stage], readable);
  const unproven = sum(run.bp_success_by_kind) - run.decided_by.bp;
  return [
    table(
      [
        { title: "Stage", cell: (stage) => rowsLink(run.decided_by[stage], rowsHref(run, `decided_by=${stage}`), STAGES[stage] ?? stage) },
        { title: "Decided", number: true, cell: (stage) => count(run.decided_by[stage]) },
        { title: "Share", number: true, cell: (stage) => percent(run.decided_by[stage], readable) },
        { title: "Still open", cell: (_, i) => h("span", { title: count(open(i)) }, meter(open(i), readable)) },
        { title: "Time", number: true, cell: (stage) => duration(run.stage_seconds[stage] ?? run.stage_seconds.outside) },
      ],
      stages,
    ),
    unproven > 0 &&
      nothing("On ", h("a", { href: rowsHref(run, SUCCEEDED, "decided_by!=bp") }, counted(unproven, "puzzle")), " BP succeeded but did not decide. It found a solution, and cannot tell whether there is another, so a search had the last word."),
  ];
}

const kinds = (run) =>
  table(
    [
      { title: "Kind", cell: ([kind]) => h("a", { href: rowsHref(run, `kind=${kind}`) }, kind) },
      { title: "Puzzles", number: true, cell: ([, n]) => count(n) },
      hasBp(run) && { title: "BP success", number: true, cell: ([kind, n]) => rowsLink(run.bp_success_by_kind[kind], rowsHref(run, `kind=${kind}`, SUCCEEDED), percent(run.bp_success_by_kind[kind], n)) },
      hasBp(run) && { title: "", cell: ([kind, n]) => meter(run.bp_success_by_kind[kind], n) },
    ],
    Object.entries(positive(run.kinds)),
    { key: ([kind]) => kind },
  );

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
  const bars = (title, column, x, parts, { label = (bucket) => bucket, more = [] } = {}) => {
    const buckets = bucketsOf(parts[0][1]);
    const onPick = (i) => (location.hash = rowsHref(run, ...more, `${column}>=${buckets[i]}`, buckets[i + 1] != null && `${column}<${buckets[i + 1]}`));
    return card(title, h(Chart, { title, x, shape: "bars", onPick, xs: buckets.map(label), series: parts.map(([label, counts]) => ({ label, values: buckets.map((bucket) => counts[bucket] ?? 0) })) }));
  };
  const successes = (counts) => (hasBp(run) ? [["BP succeeded", counts]] : []);
  return [
    hasBp(run) && bars("BP iterations", "bp_iterations", "iterations", [["puzzles", run.bp_iterations], ...successes(run.bp_success_by_iterations)]),
    run.kinds.sudoku > 0 && bars("Sudokus by their clues", "clues", "clues", [["Sudokus", run.clues], ...successes(run.bp_success_by_clues)], { more: ["kind=sudoku"] }),
    bars("SAT decisions", "sat_decisions", "decisions, at least", [["puzzles", run.sat_decisions]], { label: count }),
  ];
}
