// One run's statistics.

import { answers, get, results, runPath, whenChanged } from "./api.js";
import { chart, columns } from "./chart.js";
import { card, h, show, table } from "./dom.js";
import { count, duration, percent, rate, sum, title, when } from "./format.js";
import { heading } from "./heading.js";
import { pace } from "./pace.js";
import { figure, meter, nothing, place, recordLink, shares, verdict, verdictBar } from "./widgets.js";

const STAGES = { bp: "BP", dpll: "DPLL", guided: "Guided", sat4j: "Sat4j" };

export function runView(page, query, id) {
  const [top, figures] = [h("div", { class: "stack" }), h("div", { class: "figures" })];
  const [verdicts, funnel, kinds, reasons, hardest, unreadable, settings] = Array.from({ length: 7 }, () => h("div"));
  const clues = chart({ title: "Sudokus by their clues, and those on which BP succeeded", x: "clues", series: ["Sudokus", "BP succeeded"], bars: true });
  const iterations = chart({ title: "Puzzles by BP's iterations", x: "iterations", series: ["puzzles", "BP succeeded"], bars: true });
  const decisions = chart({ title: "Puzzles by SAT decisions", x: "decisions, at least", series: ["puzzles"], bars: true, xText: (bit) => count(Math.floor(2 ** (bit - 1))) });
  const throughput = chart({ title: "Results a second over time", x: "seconds", series: ["results a second"] });
  page.append(
    top,
    figures,
    h(
      "div",
      { class: "cards" },
      card("Verdicts", verdicts),
      card("From BP to Sat4j", funnel, kinds),
      card("BP iterations", iterations),
      card("BP success by clue count", clues),
      card("SAT decisions", decisions),
      card("Throughput", throughput),
      card("Hardest puzzles", hardest),
      h("div", { class: "stack" }, card("Why BP gave up", reasons), card("Unreadable records", unreadable)),
    ),
    card("Settings", settings),
  );

  const details = whenChanged(async (run) => {
    const [hard, invalid, flow, added] = await Promise.all([
      get(`${runPath(id)}/hardest`),
      results(id, { verdict: "invalid", limit: 5 }),
      get(`${runPath(id)}/throughput`),
      answers(run),
    ]);
    const link = (name) => (run.verdicts[name] > 0 ? h("a", { href: `#/runs/${id}/results?verdict=${name}` }, verdict(name)) : verdict(name));
    show(verdicts, shares("Verdict", run.verdicts, link, (name) => name), audit(run, added));
    show(funnel, funnelTable(run));
    show(kinds, run.bp_method !== "none" && kindTable(run));
    show(reasons, sum(run.bp_reasons) > 0 ? shares("Reason", positive(run.bp_reasons)) : nothing("It has not."));
    show(hardest, hard.length > 0 ? hardestTable(id, hard) : nothing("No puzzle has needed a decision."));
    show(unreadable, invalid.length > 0 ? table(["Record", "Where", "Cause"], invalid.map((row) => [recordLink(id, row), place(row), h("span", { class: "wrap" }, row.message)])) : nothing("None."));
    show(settings, h("dl", { class: "pairs" }, Object.entries({ id, ...run.settings }).map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value)))));
    clues.plot(...columns(run.clues, run.bp_success_by_clues));
    iterations.plot(...columns(run.bp_iterations, run.bp_success_by_iterations));
    const [floors, counts] = columns(run.sat_decisions);
    decisions.plot(floors.map((floor) => (floor === 0 ? 0 : Math.log2(floor) + 1)), counts);
    throughput.plot(flow.map((slice) => slice.seconds), flow.map((slice) => slice.rate));
  });

  return async () => {
    const run = await get(runPath(id));
    await details(run.stored, run);
    const { perSecond, left } = pace(run);
    show(top, heading(run, "Summary"), reading(run.reading));
    show(
      figures,
      figure("Results", count(run.stored), [run.state !== "done" && `of ${count(run.total)}${run.closed ? "" : " so far"}`, verdictBar(run)]),
      figure("Unique", percent(run.verdicts.unique, run.stored), `${count(run.verdicts.unique)} puzzles`),
      figure("BP success", run.bp_method === "none" ? "–" : percent(run.bp_success_rate, 1), run.bp_method),
      figure("Rate", rate(perSecond), run.state === "running" ? "lately" : "on average"),
      figure("Time", duration(run.seconds), left == null ? `started ${when(run.started)}` : `${duration(left)} left`),
    );
  };
}

const reading = ({ text, skipped_examples: examples }) =>
  text && h("div", { class: "reading soft" }, text, examples.length > 0 && h("ul", {}, examples.map((example) => h("li", {}, example))));

const positive = (counts) => Object.fromEntries(Object.entries(counts).filter(([, n]) => n > 0));

const audit = (run, added) => [
  sum(run.stored_solutions) > 0 &&
    h("p", {}, `Stored solutions: ${count(run.stored_solutions.valid)} valid, `, h("a", { href: `#/runs/${run.id}/results?wrong=true` }, `${count(run.stored_solutions.wrong)} wrong`)),
  added.map(({ name, counted }) => counted && sum(run[counted]) > 0 && h("p", {}, "records" in run[counted] ? `${title(counted)}: ${count(run[counted].records)}` : `${title(name)}: ${spelled(run[counted])}`)),
  run.accuracy != null && h("p", {}, `Accuracy: ${percent(run.accuracy, 1)}`),
  Object.entries(run.left_out ?? {}).map(([bucket, n]) => h("p", { class: "soft" }, `Left out by ${bucket.split("/")[0]}: ${count(n)} ${bucket.split("/")[1]}`)),
];

const spelled = (counts) =>
  "true" in counts ? `${count(counts.true)} of ${count(sum(counts))}` : Object.entries(positive(counts)).map(([value, n]) => `${count(n)} ${value}`).join(", ");

function funnelTable(run) {
  const readable = run.stored - run.verdicts.invalid;
  const time = sum(run.stage_seconds);
  let left = readable;
  return table(
    ["Stage", "#Decided", "#Share", "Still open", "#Time", "#Share"],
    Object.entries(STAGES).map(([stage, name]) => {
      const [decided, seconds] = [run.decided_by[stage], run.stage_seconds[stage]];
      left -= decided;
      return [name, count(decided), percent(decided, readable), h("span", { title: count(left) }, meter(left, readable)), duration(seconds), percent(seconds, time)];
    }),
  );
}

const kindTable = (run) =>
  table(
    ["Kind", "#Puzzles", `#BP success (${run.bp_method})`, ""],
    Object.entries(positive(run.kinds)).map(([kind, n]) => [kind, count(n), percent(run.bp_success_by_kind[kind], n), meter(run.bp_success_by_kind[kind], n)]),
  );

const hardestTable = (id, rows) =>
  table(["Record", "Where", "Verdict", "#Decisions"], rows.map((row) => [recordLink(id, row), place(row), verdict(row.verdict), count(row.sat_decisions)]));
