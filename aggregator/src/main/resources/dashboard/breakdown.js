// One run's figures for each value of a column.

import { changed } from "./address.js";
import { runPath } from "./api.js";
import { count, duration, percent } from "./format.js";
import { card, loaded, table } from "./layout.js";
import { useScan } from "./load.js";
import { groupLink, groupTitle, studyChart, studyChoice, studyOf } from "./study.js";
import { hasBp, verdictBar } from "./widgets.js";

export function Breakdown({ run, columns, version, query, path }) {
  const study = studyOf(query, null, hasBp(run));
  const found = useScan(study.by && `${runPath(run.id)}/groups?${changed("", { by: study.by, per: study.per })}`, version);
  const draw = ({ column, per, groups }) => [
    studyChart(study, [{ hasBp: hasBp(run) }], groups.map((group) => ({ ...group, measures: [group.measures] }))),
    table(
      [
        { title: per ? `${column}, ${per}` : column, cell: (group) => groupLink(run, column, per, group) },
        { title: "Records", number: true, cell: (group) => count(group.total) },
        { title: "Verdicts", cell: (group) => verdictBar(group.verdicts, group.total) },
        hasBp(run) && { title: "BP success", number: true, cell: (group) => percent(group.bp_success_rate) },
        groups.some((group) => group.grades) && { title: "Accuracy", number: true, cell: (group) => group.grades && percent(group.accuracy) },
        groups.some((group) => group.mean_difficulty) && { title: "Mean difficulty", number: true, cell: (group) => group.mean_difficulty?.toFixed(2) },
        groups.some((group) => group.solver_seconds) && { title: "Time", number: true, cell: (group) => duration(group.solver_seconds) },
      ],
      groups,
      { key: (group) => JSON.stringify([group.value, group.per]), saves: [`Figures by ${column}`, () => groups.map(record(column, per))] },
    ),
  ];
  return card("The figures by a column", studyChoice(run, columns, study, path), study.by && loaded(found, draw, "Reading all rows"));
}

const record = (column, per) => ({ value, per: second, total, verdicts, grades = {}, measures, ...rest }) => [
  [`by_${column}`, groupTitle(value)],
  ...(per ? [[`per_${per}`, second]] : []),
  ["records", total],
  ...Object.entries({ ...verdicts, ...grades, ...rest, bp_success_low: measures.bp.low, bp_success_high: measures.bp.high }),
];
