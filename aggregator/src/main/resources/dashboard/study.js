// A measure by the values of a column, for one run or for several.

import { amend, quoted, rowsHref } from "./address.js";
import { Bars } from "./bars.js";
import { Chart } from "./chart.js";
import { fills, isInput } from "./columns.js";
import { duration, percent } from "./format.js";
import { select } from "./layout.js";
import { estimateFields } from "./plot.js";
import { h } from "./preact.js";

/** More lines than this are no picture. */
const MOST_SERIES = 24;

const SHARE = { column: "share", text: (value) => percent(value), tick: (value) => `${Number((100 * value).toFixed(2))}%`, most: 1 };
const millis = (value) => duration(value / 1000);

export const MEASURES = {
  bp: { ...SHARE, title: "BP success" },
  answered: { ...SHARE, title: "Share answered", help: "Any verdict but unknown." },
  satisfiable: { ...SHARE, title: "Share satisfiable", help: "Of the puzzles that were answered." },
  time: { column: "mean_millis", text: millis, tick: millis, title: "Mean time" },
};

/** What the address asks for. Without BP, its success is not the first choice. */
export const studyOf = (query, by, hasBp) => ({
  by: query.get("by") ?? by,
  per: query.get("per"),
  measure: Object.hasOwn(MEASURES, query.get("measure")) ? query.get("measure") : hasBp ? "bp" : "answered",
});

/** The choice of a measure, and of columns with few enough values to split a run by. */
export function studyChoice(run, columns, { by, per, measure }, path) {
  const names = columns.filter((column) => fills(run, column) && (isInput(column) || !["board", "text"].includes(column.type)) && !["index", "line", "solve_millis"].includes(column.name)).map(({ name }) => name);
  const choices = (none, chosen) => [["", none], ...[...new Set([...names, chosen])].filter(Boolean).map((name) => [name, name])];
  return h(
    "div",
    { class: "row tools" },
    select("Show", "measure", measure, Object.entries(MEASURES).map(([name, { title }]) => [name, title]), (measure) => amend(path, { measure })),
    select("by", "by", by, choices("choose a column", by), (by) => amend(path, { by, ...(!by && { per: null }) })),
    by && select("for each", "per", per, choices("–", per), (per) => amend(path, { per })),
  );
}

export const groupTitle = (value) => (value == null ? "(the rest)" : value || "(empty)");

export const groupLink = (run, by, per, group) =>
  group.value == null
    ? groupTitle(null)
    : h("a", { class: "name", href: rowsHref(run, `${by}=${quoted(group.value)}`, per && `${per}=${quoted(group.per ?? "")}`) }, groupTitle(group.value), per && `, ${groupTitle(group.per ?? "")}`);

/** `runs` have a `label` and `hasBp`. A group has its `value`, its `per`, and `measures` by run. Numbers stand to scale; other values get bars. */
export function studyChart({ by, per, measure }, runs, groups) {
  const { title: name, column, text, tick, most } = MEASURES[measure];
  const title = `${name} by ${by}, with its 95% interval`;
  const mark = ({ measures }, i) => {
    const found = measures[i][measure];
    return found.puzzles > 0 && (measure !== "bp" || runs[i].hasBp) ? { ...found, fields: estimateFields(column, found) } : null;
  };
  const lines = [...Map.groupBy(groups, (group) => group.per ?? "")].sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  const series = runs.flatMap(({ label }, i) => lines.map(([value, own]) => ({ label: [label, per && `${per}=${groupTitle(value)}`].filter(Boolean).join(" "), marks: new Map(own.filter((group) => mark(group, i)).map((group) => [group.value, mark(group, i)])) })));
  if (lines.length > MOST_SERIES) return h("p", { class: "warning" }, `The column ${per} has more than ${MOST_SERIES} values, which is too many for a line each.`);

  const values = [...new Set(groups.map(({ value }) => value))].filter((value) => series.some(({ marks }) => marks.has(value)));
  if (values.length > 1 && values.every((value) => value?.trim() && Number.isFinite(Number(value)))) {
    const lined = series.map(({ label, marks }) => ({ label, points: [...marks].map(([value, point]) => ({ ...point, x: Number(value) })) }));
    return h(Chart, { title, x: by, shape: "points", series: lined, yText: text, yTick: tick, yRange: (_, high) => [0, most ?? high] });
  }
  const rows = values.map((value) => ({ name: groupTitle(value), bars: series.map(({ marks }) => marks.get(value)) }));
  const longest = ({ bars }) => Math.max(...bars.map((bar) => bar?.value ?? 0));
  return h(Bars, { title, by, series, rows: by === "kind" ? rows.sort((a, b) => longest(b) - longest(a)) : rows, text, tick, most });
}
