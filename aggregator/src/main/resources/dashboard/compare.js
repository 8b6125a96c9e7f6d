// Two runs side by side.

import { get, runPath, whenChanged } from "./api.js";
import { chart } from "./chart.js";
import { card, h, show, table } from "./dom.js";
import { count, duration, percent, sum, when } from "./format.js";
import { heading } from "./heading.js";
import { bpOutcome, nothing, place, verdict } from "./widgets.js";

export function compareView(page, query, id, otherId) {
  const top = h("div", { class: "stack" });
  const body = h("div", { class: "stack" });
  page.append(top, body);
  const refresh = otherId ? comparison(body, query, id, otherId) : () => choice(body, id);
  return async () => {
    const run = await get(runPath(id));
    await refresh(run);
    show(top, heading(run, "Compare"));
  };
}

async function choice(body, id) {
  const others = (await get("api/runs")).filter((run) => run.id !== id);
  const rows = others.map((run) => [h("a", { class: "name", href: `#/compare/${id}/${run.id}` }, run.name), run.bp_method, when(run.started), count(run.stored)]);
  show(body, card("Compare with", others.length > 0 ? table(["Run", "BP", "Started", "#Results"], rows) : nothing("There is no other run. Submit the same corpus with other settings.")));
}

function comparison(body, query, id, otherId) {
  const [figures, differences] = [h("div"), h("div", { class: "stack" })];
  const curves = chart({ title: "The share of puzzles on which BP has succeeded, by iteration", x: "iterations", series: ["A", "B"], yRange: [0, 1], yText: (share) => percent(share, 1) });
  body.append(h("div", { class: "cards" }, card("Side by side", figures), card("BP's success within so many iterations", curves)), card("Where only one run's BP succeeded", differences));
  const load = whenChanged(async (a, b) => {
    const found = await get(`${runPath(id)}/compare/${otherId}?${new URLSearchParams({ from: query.get("from") ?? 1 })}`);
    const steps = [...new Set([0, ...[a, b].flatMap((run) => Object.keys(run.bp_iterations).map(Number))])].sort((x, y) => x - y);
    curves.plot(steps, curve(a, steps), curve(b, steps));
    show(figures, figureTable(a, b));
    show(differences, differenceList(a, b, found));
  });
  return async (run) => {
    const other = await get(runPath(otherId));
    await load(`${run.stored} ${other.stored}`, run, other);
  };
}

function curve(run, steps) {
  let successes = 0;
  return steps.map((step) => (successes += run.bp_success_by_iterations[step] ?? 0) / Math.max(1, sum(run.kinds)));
}

function figureTable(a, b) {
  const row = (name, value) => [name, value(a), value(b)];
  const inEither = (facet) => Object.keys(a[facet]).filter((key) => a[facet][key] + b[facet][key] > 0);
  const settings = Object.keys({ ...a.settings, ...b.settings }).filter((name) => name === "bp" || a.settings[name] !== b.settings[name]);
  return table(
    ["", "#A (solid line)", "#B (dashed line)"],
    [
      row("Run", (run) => h("a", { class: "name", href: `#/runs/${run.id}` }, run.name)),
      ...settings.map((name) => row(`--${name}`, (run) => run.settings[name] ?? "–")),
      row("BP success", (run) => h("strong", {}, percent(run.bp_success_rate, 1))),
      ...inEither("bp_reasons").map((reason) => row(`gave up: ${reason}`, (run) => count(run.bp_reasons[reason]))),
      ...inEither("verdicts").map((name) => row(verdict(name), (run) => count(run.verdicts[name]))),
      row("Time in BP", (run) => duration(run.stage_seconds.bp)),
      row("Time in all stages", (run) => duration(sum(run.stage_seconds))),
    ],
  );
}

function differenceList(a, b, found) {
  const total = Math.max(a.total, b.total);
  const listed = found.differences;
  const next = listed.length < found.only_first + found.only_second ? listed.at(-1).first.index + 1 : found.to + 1;
  const outcome = (run, row) => h("a", { href: `#/runs/${run.id}/results/${row.index}` }, bpOutcome(row) || "not run");
  const range = `records ${count(found.from)} to ${count(Math.min(found.to, total))}`;
  return [
    h("p", {}, found.paired === 0 ? `The runs have no puzzle in the same place in ${range}.` : `Of ${count(found.paired)} shared puzzles in ${range}, A alone succeeded on ${count(found.only_first)} and B alone on ${count(found.only_second)}.`),
    listed.length > 0 && table(["#Record", "Where", "Verdict", "A", "B"], listed.map(({ first, second }) => [count(first.index), place(first), verdict(first.verdict), outcome(a, first), outcome(b, second)])),
    next <= total && h("div", {}, h("a", { class: "button", href: `#/compare/${a.id}/${b.id}?from=${next}` }, "Next →")),
  ];
}
