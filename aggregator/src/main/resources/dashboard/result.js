// One record: its board, its columns and BP at work.

import { changed, filtersOf, href } from "./address.js";
import { findRows, runPath } from "./api.js";
import { count, counted } from "./format.js";
import { useState } from "./hooks.js";
import { loaded, nothing } from "./layout.js";
import { useGet, useLoad } from "./load.js";
import { h } from "./preact.js";
import { record } from "./record.js";
import { REASONS } from "./run.js";
import { Stepper } from "./stepper.js";
import { verdict } from "./widgets.js";

export function ResultView({ run, index, version, query, path }) {
  const address = `${runPath(run.id)}/results/${index}`;
  const found = useGet(address, version);
  const choice = changed(filtersOf(query), { columns: "index" });
  const useNeighbour = (words, backward) => {
    const { data, progress } = useLoad(`${address} ${choice}`, (load) => findRows(run, choice, { from: index + (backward ? -1 : 1), backward, limit: 1 }, load), version);
    const target = data?.[0] && href(`/runs/${run.id}/results/${data[0].index}`, query, { step: null });
    return h("a", { class: "button", href: target, tabindex: 0, "aria-disabled": !target }, words, !data && progress != null && h("progress", { value: progress }));
  };
  return [
    h(
      "div",
      { class: "row spread" },
      h("h2", {}, `Record ${count(index)}`, found.data && [": ", verdict(found.data.verdict)]),
      h("nav", { class: "row tools", "aria-label": "Records" }, choice.size > 1 && h("small", {}, "among the filtered rows"), useNeighbour("← Previous", true), useNeighbour("Next →", false)),
    ),
    loaded(found, (data) => h(Record, { key: index, run, address, data, query, path })),
  ];
}

/** An ambiguous puzzle's fix may take seconds, so it is worked out on request. */
function Record({ run, address, data: row, query, path }) {
  const [isAsked, setAsked] = useState(row.verdict === "unsat" || row.explanation || row.key_board);
  const reason = useGet(row.board && isAsked ? `${address}/explanation` : null);
  const standIn = isAsked ? loaded(reason, () => null, "Looking") : h("div", { class: "tools" }, h("button", { onClick: () => setAsked(true) }, "Explain"));
  return [record(row.label ?? `Record ${row.index}`, row, reason.data, standIn, bpInWords(run, row)), row.board && h("div", { class: "tools" }, h(Stepper, { run, address, row, board: row.board, query, path }))];
}

function bpInWords(run, row) {
  if (row.bp_status === "solved" && row.decided_by !== "bp") return nothing("BP found a solution, which counts as its success. It cannot tell whether there is another, so a search had the last word.");
  if (row.bp_reason !== "not-converged" || run.settings.decimate === "true") return row.bp_reason && nothing(`BP gave up. ${REASONS[row.bp_reason] ?? ""}`);
  const limit = Number(run.settings["max-iterations"]);
  return nothing(row.bp_iterations < limit ? `The time limit of ${run.settings["time-limit"]} ended BP after ${counted(row.bp_iterations, "iteration")}.` : `BP had not settled after its ${counted(limit, "iteration")}.`);
}
