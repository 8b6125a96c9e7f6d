// The parts of a summary that audit a corpus. They follow the run's columns.

import { amend, rowsHref } from "./address.js";
import { runPath, scan } from "./api.js";
import { count, counted, percent, sum, title } from "./format.js";
import { card, loaded, nothing, table } from "./layout.js";
import { useLoad } from "./load.js";
import { h } from "./preact.js";
import { figure, hasBp, positive, shares, verdictBar } from "./widgets.js";

export const isInput = ({ option }) => option === "keep-columns";

/** Whether a run fills a column. */
export const fills = (run, { option, needs = [] }) => [option, ...needs].every((name) => !name || (run.settings[name] ?? "false") !== "false");

const countedAnswers = (run, columns) => columns.filter((column) => column.option && column.counted && fills(run, column));
const countsRecords = (column) => column.values.length === 0;

export const auditFigures = (run, columns) => [
  countedAnswers(run, columns)
    .filter(countsRecords)
    .map(({ name, counted }) => figure(title(counted), count(sum(run[counted])), `${percent(sum(run[counted]), run.stored)} of the records`, rowsHref(run, `${name}!=`))),
  sum(run.stored_solutions) > 0 && figure("Wrong solutions", count(run.stored_solutions.wrong), `of ${count(sum(run.stored_solutions))} stored`, rowsHref(run, "stored_solution=wrong")),
  run.stored_solutions.unreadable > 0 && figure("Unreadable solutions", count(run.stored_solutions.unreadable), `of ${count(sum(run.stored_solutions))} stored`, rowsHref(run, "stored_solution=unreadable")),
  run.accuracy != null && figure("Accuracy", percent(run.accuracy), `of ${counted(sum(run.grades), "answer")}`, rowsHref(run, "grade=right")),
];

export const audits = (run, columns) =>
  countedAnswers(run, columns)
    .filter((column) => !countsRecords(column))
    .map(({ name, counted, help }) => card(title(counted), nothing(help), sum(run[counted]) > 0 && shares(title(name), positive(run[counted]), (value) => rowsHref(run, `${name}=${value}`))));

export function reading(run) {
  const { ways, skipped_lines: skipped, skipped_examples: examples, text } = run.reading;
  const leftOut = Object.entries(run.left_out ?? {}).map(([bucket, n]) => [...bucket.split("/"), n]);
  return h(
    "div",
    { class: "reading stack" },
    text || run.stored === 0 ? Object.entries(ways).map(([way, files]) => h("p", {}, `${counted(files, "file")} read as ${way}.`)) : nothing("This run has no notes on that."),
    text && h("p", {}, `${counted(skipped, "line")} skipped`, examples.length === 0 ? "." : examples.length < skipped ? ", such as:" : ":"),
    examples.length > 0 && h("ul", {}, examples.map((example) => h("li", {}, example))),
    run.reading.unread_against > 0 && h("p", {}, `${counted(run.reading.unread_against, "record")} of the other corpus cannot be read, and may hide a leak.`),
    Object.entries(run.unfinished ?? {}).map(([option, n]) => h("p", {}, `--${option} did not finish ${counted(n, "puzzle")}.`)),
    leftOut.map(([option, kind, n]) => nothing(`--${option} is not for ${count(n)} of the `, h("a", { href: rowsHref(run, `kind=${kind}`) }, `${kind} puzzles`), ".")),
  );
}

/** Chooses a column with few enough values to split a run by. */
export function columnChoice(run, columns, chosen, onChange) {
  const names = ["clues", ...columns.filter((column) => fills(run, column) && (isInput(column) || !["board", "text"].includes(column.type)) && !["index", "line"].includes(column.name)).map(({ name }) => name)];
  return h("label", { class: "row" }, "By", h("select", { value: chosen ?? "", onChange: (event) => onChange(event.target.value) }, !chosen && h("option", { value: "" }, "choose a column"), [...new Set([...names, chosen])].map((name) => name && h("option", { key: name, value: name }, name))));
}

export const groupTitle = (value) => (value == null ? "(the rest)" : value || "(empty)");

/** A condition cannot hold a comma. */
export const groupLink = (run, column, value) =>
  value == null || value.includes(",") ? h("span", { class: "name" }, groupTitle(value)) : h("a", { class: "name", href: rowsHref(run, `${column}=${value}`) }, groupTitle(value));

export function Breakdown({ run, columns, version, query, path }) {
  const by = query.get("by");
  const address = by && `${runPath(run.id)}/groups?${new URLSearchParams({ by })}`;
  const found = useLoad(address, (load) => scan(address, load), version);
  const list = ({ column, groups }) =>
    table(
      [
        { title: column, cell: ({ value }) => groupLink(run, column, value) },
        { title: "Records", number: true, cell: (group) => count(group.total) },
        { title: "Verdicts", cell: (group) => verdictBar(group.verdicts, group.total) },
        hasBp(run) && { title: "BP success", number: true, cell: (group) => percent(group.bp_success_rate) },
        groups.some((group) => group.grades) && { title: "Accuracy", number: true, cell: (group) => group.grades && percent(group.accuracy) },
        groups.some((group) => group.mean_difficulty) && { title: "Mean difficulty", number: true, cell: (group) => group.mean_difficulty?.toFixed(2) },
      ],
      groups,
      { key: (group) => group.value },
    );
  return card("The figures by a column", columnChoice(run, columns, by, (name) => amend(path, { by: name })), by && loaded(found, list, "Reading all rows"));
}
