// One record: its board, its columns and BP at work.

import { changed, choiceOf, href } from "./address.js";
import { findRows, runPath } from "./api.js";
import { drawBoard } from "./board.js";
import { Explanation, named } from "./explanation.js";
import { count, counted } from "./format.js";
import { card, loaded, nothing, pairs } from "./layout.js";
import { useGet, useLoad } from "./load.js";
import { h } from "./preact.js";
import { REASONS } from "./run.js";
import { Stepper } from "./stepper.js";
import { verdict } from "./widgets.js";

const LONGEST = 1500;

export function ResultView({ run, index, version, query, path }) {
  const address = `${runPath(run.id)}/results/${index}`;
  const record = useGet(address, version);
  const choice = changed(choiceOf(query), { columns: "index" });
  const useNeighbour = (words, backward) => {
    const { data, progress } = useLoad(`${address} ${choice}`, (load) => findRows(run, choice, { from: index + (backward ? -1 : 1), backward, limit: 1 }, load), version);
    const target = data?.[0] && href(`/runs/${run.id}/results/${data[0].index}`, query, { step: null });
    return h("a", { class: "button", href: target, tabindex: 0, "aria-disabled": !target }, words, !data && progress != null && h("progress", { value: progress }));
  };
  return [
    h(
      "div",
      { class: "row spread" },
      h("h2", {}, `Record ${count(index)}`, record.data && [": ", verdict(record.data.verdict)]),
      h("nav", { class: "row", "aria-label": "Records" }, choice.size > 1 && h("small", {}, "among the filtered rows"), useNeighbour("← Previous", true), useNeighbour("Next →", false)),
    ),
    loaded(record, (data) => h(Record, { key: index, run, address, data, query, path })),
  ];
}

function Record({ run, address, data: { board, key_board: key, differences, input, ...row }, query, path }) {
  const reason = useGet(board && (row.verdict === "unsat" || row.explanation || key) ? `${address}/explanation` : null);
  const marked = reason.data?.contradiction?.first;
  const texts = (fields) => Object.entries(fields).map(([name, value]) => [name, shorten(name === "bp_residual" ? value.toExponential(3) : String(value))]);
  return [
    h(
      "div",
      { class: "cards" },
      board &&
        card(
          "Board",
          h("div", { class: "stack", "data-board": "" }, drawBoard(reason.data?.marked_board ?? board, { marked, isUnsat: row.verdict === "unsat" })),
          differences && !board.svg && h("p", {}, `The two solutions differ in ${counted(differences.count, "variable")}: ${named(differences)}.`),
        ),
      card("Result", pairs(texts(row)), bpInWords(run, row)),
      board?.pencilmarks && card("Pencilmarks", h("div", { "data-pencilmarks": "" }, drawBoard({ svg: board.pencilmarks }))),
      row.stored_solution === "wrong" && card(key?.blames_clues ? "The stored solution, and the clues that it breaks" : "The stored solution, which is wrong", key ? h("div", { class: "stack", "data-key": "" }, drawBoard(key, { isStored: true })) : nothing("It does not fit the board, or this run has not kept it. A run with --explain keeps them all.")),
    ),
    board && h(Explanation, { address, row, given: reason }),
    input && card("Fields of the input", pairs(texts(input))),
    board && h(Stepper, { run, address, row, board, query, path }),
  ];
}

function bpInWords(run, row) {
  if (row.bp_status === "solved" && row.decided_by !== "bp") return nothing("BP found a solution, which counts as its success. It cannot tell whether there is another, so a search had the last word.");
  if (row.bp_reason !== "not-converged" || run.settings.decimate === "true") return row.bp_reason && nothing(`BP gave up. ${REASONS[row.bp_reason] ?? ""}`);
  const limit = Number(run.settings["max-iterations"]);
  return nothing(row.bp_iterations < limit ? `The time limit of ${run.settings["time-limit"]} ended BP after ${counted(row.bp_iterations, "iteration")}.` : `BP had not settled after its ${counted(limit, "iteration")}.`);
}

const shorten = (text) => (text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text);
