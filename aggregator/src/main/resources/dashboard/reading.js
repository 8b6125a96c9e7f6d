// How a run's files were read, what could not be, and what its audits left out.

import { quoted, resultsHref, rowsHref } from "./address.js";
import { runPath } from "./api.js";
import { count, counted } from "./format.js";
import { inLabels, labelOf } from "./labels.js";
import { card, loaded, nothing, table } from "./layout.js";
import { useScan } from "./load.js";
import { h } from "./preact.js";
import { offers, place, recordLink } from "./widgets.js";

export function reading(run) {
  const { ways, skipped_lines: skipped, skipped_examples: examples, text } = run.reading;
  const leftOut = Map.groupBy(Object.entries(run.left_out ?? {}), ([bucket]) => bucket.split("/")[0]);
  const ofKind = (option) => ([bucket, n], i) => [i > 0 && ", ", h("a", { href: resultsHref(run, { "left-out": option, only: `kind=${bucket.split("/")[1]}` }) }, `${count(n)} ${bucket.split("/")[1]}`)];
  return card(
    "How it was read",
    h(
      "div",
      { class: "reading stack tall" },
      text || run.stored === 0 ? Object.entries(ways).map(([way, files]) => h("p", {}, `${counted(files, "file")} read as ${way}.`)) : nothing("This run has no notes on that."),
      text && h("p", {}, `${counted(skipped, "line")} skipped`, examples.length === 0 ? "." : examples.length < skipped ? ", such as:" : ":"),
      examples.length > 0 && h("ul", {}, examples.map((example) => h("li", {}, example))),
      run.reading.unread_against > 0 && h("p", {}, `${counted(run.reading.unread_against, "record")} of the other corpus cannot be read, and may hide a leak.`),
      Object.entries(run.unfinished ?? {}).map(([option, n]) => h("p", {}, `“${labelOf(option)}” did not finish `, h("a", { href: resultsHref(run, { unfinished: option }) }, counted(n, "puzzle")), ".")),
      [...leftOut].map(([option, kinds]) => nothing(`“${labelOf(option)}” is not for these puzzles: `, kinds.map(ofKind(option)), ".")),
    ),
  );
}

/** The invalid records, by cause. Where a setting would answer the question, it leads to the form. */
export function Causes({ run, form }) {
  const causes = useScan(`${runPath(run.id)}/causes`, run.verdicts.invalid);
  const columns = [
    { title: "Problem", cell: ({ first }) => first.problem },
    { title: "Records", number: true, cell: ({ cause, records }) => (cause == null ? count(records) : h("a", { href: rowsHref(run, "invalid", `cause=${quoted(cause)}`) }, count(records))) },
    { title: "The first", cell: ({ first }) => h("div", { class: "ticked" }, recordLink(run, first), place(first)) },
    { title: "Cause", cell: ({ cause, first }) => h("span", { class: "name" }, cause == null && "Other causes, such as: ", inLabels(first.message)) },
    { title: "", cell: ({ first }) => !run.splits && offers(first.message, (field) => form.repeat(run, { field, hint: first.message })) },
  ];
  const records = (causes) => causes.map(({ records, first }) => [["records", records], ...Object.entries(first)]);
  return card(
    "What could not be read",
    run.splits && nothing(`The run has ${counted(run.verdicts.invalid, "such record")}. These are the ones in its sample.`),
    loaded(causes, (causes) => table(columns, causes, { key: ({ cause }) => cause, folds: true, saves: ["Unreadable records", () => records(causes)] }), "Grouping"),
  );
}
