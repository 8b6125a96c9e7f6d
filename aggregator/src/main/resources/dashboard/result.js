// One record: its board, its columns and BP at work.

import { get, runPath, whenChanged } from "./api.js";
import { drawBoard } from "./board.js";
import { card, h, show } from "./dom.js";
import { explanation } from "./explanation.js";
import { count } from "./format.js";
import { heading } from "./heading.js";
import { stepper } from "./stepper.js";
import { verdict } from "./widgets.js";

const LONGEST = 1500;

export function resultView(page, query, id, index) {
  const [top, body] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  page.append(top, body);
  const load = whenChanged(async (run) => {
    const { board, input, ...row } = await get(`${runPath(id)}/results/${index}`);
    if (row.bp_residual) row.bp_residual = row.bp_residual.toExponential(3);
    const neighbour = (text, other) => other >= 1 && other <= run.total && h("a", { class: "button", href: `#/runs/${id}/results/${other}` }, text);
    const pair = ([name, value]) => h("div", { class: String(value).length > 40 && "long" }, h("dt", {}, name), h("dd", {}, shorten(String(value))));
    show(
      body,
      h("div", { class: "row spread" }, h("h2", {}, `Record ${count(row.index)}: `, verdict(row.verdict)), h("nav", { class: "row", "aria-label": "Records" }, neighbour("← Previous", row.index - 1), neighbour("Next →", row.index + 1))),
      h("div", { class: "cards" }, board && card("Board", h("div", { class: "stack", "data-board": "" }, drawBoard(board))), card("Result", h("dl", { class: "pairs" }, Object.entries(row).map(pair)))),
      board && explanation(id, row),
      input && card("Fields of the input", h("dl", { class: "pairs" }, Object.entries(input).map(pair))),
      board && stepper(run, row.index, board, query),
    );
  });
  return async () => {
    const run = await get(runPath(id));
    await load(index, run);
    show(top, heading(run, "Results"));
  };
}

const shorten = (text) => (text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text);
