// The parts of a summary that audit a corpus. They follow the run's columns.

import { resultsHref, rowsHref } from "./address.js";
import { fills } from "./columns.js";
import { count, counted, percent, sum, title } from "./format.js";
import { card, nothing } from "./layout.js";
import { figure, positive, shares } from "./widgets.js";

const countedAnswers = (run, columns) => columns.filter((column) => column.option && column.counted && fills(run, column));
const countsRecords = (column) => column.values.length === 0;

export const auditFigures = (run, columns) => [
  run.verdicts.invalid > 0 && figure("Unreadable", count(run.verdicts.invalid), "records or whole files", resultsHref(run, { verdict: "invalid" })),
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
