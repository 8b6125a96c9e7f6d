// What is known of one record: its board, what is wrong with it, and its columns.

import { Board } from "./board.js";
import { count, counted, duration, sentence } from "./format.js";
import { inLabels } from "./labels.js";
import { card, nothing, pairs, wideCard } from "./layout.js";
import { h } from "./preact.js";
import { VERDICTS } from "./widgets.js";
import { isLarge } from "./zoom.js";

const NAMED = 30;
const LONGEST = 1500;

/** Some places of an answer, in words. */
export const named = ({ count: all, names }) => names.slice(0, NAMED).join(", ") + (all > NAMED ? ` and ${count(all - NAMED)} more` : "");

export const isBroken = (row) => row.verdict === "unsat" || row.verdict === "multiple" || row.stored_solution === "wrong";

/** `reason` is the record's explanation, once there is one. Until then, `standIn` takes its place. */
export function record(name, { board, key_board: key, differences, input, ...row }, reason, standIn, note) {
  const boardCard = board && isLarge(board) ? wideCard : card;
  const shown = (hook, what, view, notes) => h("div", { class: "stack", [hook]: "" }, h(Board, { name: `${name}${what}`, view, ...notes }));
  return [
    h("p", {}, VERDICTS[row.verdict], row.verdict === "invalid" && row.message && [" ", h("strong", { class: "name" }, sentence(inLabels(row.message)))]),
    h(
      "div",
      { class: "cards" },
      board &&
        boardCard(
          "Board",
          shown("data-board", "", reason?.marked_board ?? board, { marked: reason?.contradiction?.first, isUnsat: row.verdict === "unsat" }),
          differences && !board.svg && h("p", {}, `The two solutions differ in ${counted(differences.count, "variable")}: ${named(differences)}.`),
        ),
      board && isBroken(row) && boardCard("What is wrong", h("div", { class: "stack", "data-explanation": "" }, reason ? [inWords(reason, row), reason.board && shown("data-fixed", ", fixed", reason.board)] : standIn)),
      row.stored_solution === "wrong" &&
        boardCard(
          key?.blames_clues ? "The stored solution, and the clues that it breaks" : "The stored solution, which is wrong",
          key ? shown("data-key", ", stored solution", key, { isStored: true }) : nothing("It does not fit the board, or this run has not kept it. A run with “Explain and fix” keeps them all."),
        ),
      boardCard("Result", pairs(texts(row)), note),
    ),
    input && card("Fields of the input", pairs(Object.entries(input).map(([name, text]) => [name, shorten(text)]))),
  ];
}

const texts = (row) => Object.entries(row).map(([name, value]) => (name === "solve_millis" ? ["time", duration(value / 1000)] : [name, shorten(name === "bp_residual" ? value.toExponential(3) : String(value))]));

const shorten = (text) => (text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text);

const inWords = ({ explanation, message, contradiction, edits }, row) => [
  (contradiction?.count > 0 || (contradiction && !explanation)) && h("p", {}, unsatInWords(contradiction, row)),
  (explanation ?? message) && h("p", { class: "name" }, sentence(inLabels(explanation ?? message))),
  edits && h("p", {}, h("strong", {}, `To fix it, ${edits}.`)),
];

function unsatInWords(places, row) {
  if (places.count > 0) return `It is proven to have no solution: drawing only what the rules force ends in a contradiction at ${named(places)}.`;
  if (row.decided_by === "bp") return "It is proven to have no solution: drawing only what the rules force leaves no answer that meets them all.";
  return "It is proven to have no solution: a search has ruled out every possibility. The rules force no contradiction at any one place.";
}
