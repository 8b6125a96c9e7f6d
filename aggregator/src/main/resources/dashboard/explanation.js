// What is wrong with one record, and its mend: at once if the run has them, or else on request.

import { get, runPath } from "./api.js";
import { drawBoard } from "./board.js";
import { card, h } from "./dom.js";
import { nothing } from "./widgets.js";

export function explanation(id, row) {
  if (row.verdict !== "unsat" && row.verdict !== "multiple" && row.stored_solution !== "wrong") return null;
  const body = h("div", { class: "stack", "data-explanation": "" }, h("div", { class: "row" }, h("button", { onclick: load }, "Explain")));

  async function load() {
    body.replaceChildren(nothing("Looking…"));
    try {
      const found = await get(`${runPath(id)}/results/${row.index}/explanation`);
      const text = found.explanation ?? found.message;
      body.replaceChildren(
        text ? h("p", { class: "wrap" }, text) : nothing("Only a Sudoku's givens can be named as the cause."),
        ...(found.board ? [h("p", {}, `To mend it, ${found.edits}.`), h("div", { class: "cards" }, h("div", { class: "stack" }, drawBoard(found.board)))] : []),
      );
    } catch (error) {
      body.replaceChildren(h("span", { class: "error" }, `✕ ${error.message}`));
    }
  }

  if (row.explanation) load();
  return card("What is wrong", body);
}
