// What is wrong with one record, and its fix.

import { drawBoard } from "./board.js";
import { count } from "./format.js";
import { useState } from "./hooks.js";
import { card, loaded } from "./layout.js";
import { useGet } from "./load.js";
import { h } from "./preact.js";

const NAMED = 30;

/** Some places of an answer, in words. */
export const named = ({ count: all, names }) => names.slice(0, NAMED).join(", ") + (all > NAMED ? ` and ${count(all - NAMED)} more` : "");

/** It works on request, unless a load is `given` that has begun. */
export function Explanation({ address, row, given }) {
  const [isAsked, setAsked] = useState(false);
  const asked = useGet(isAsked ? `${address}/explanation` : null);
  if (row.verdict !== "unsat" && row.verdict !== "multiple" && row.stored_solution !== "wrong") return null;
  const body = given.key || isAsked ? loaded(isAsked ? asked : given, (found) => explain(found, row), "Looking") : h("div", {}, h("button", { onClick: () => setAsked(true) }, "Explain"));
  return card("What is wrong", h("div", { class: "stack", "data-explanation": "" }, body));
}

const explain = ({ explanation, message, contradiction, board, edits }, row) => [
  contradiction && h("p", {}, unsatInWords(contradiction, row)),
  (explanation ?? message) && h("p", { class: "name" }, explanation ?? message),
  board && [h("p", {}, `To fix it, ${edits}.`), h("div", { class: "cards" }, h("div", { class: "stack" }, drawBoard(board)))],
];

function unsatInWords(places, row) {
  if (places.count > 0) return `It is proven to have no solution: drawing only what the rules force ends in a contradiction at ${named(places)}.`;
  if (row.decided_by === "bp") return "It is proven to have no solution: drawing only what the rules force leaves no answer that meets them all.";
  return "It is proven to have no solution: a search has ruled out every possibility. The rules force no contradiction at any one place.";
}
