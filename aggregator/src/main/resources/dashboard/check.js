// The first visit: what this is for, one puzzle checked at once, and examples.

import { amend, changed } from "./address.js";
import { ApiError, getText, post } from "./api.js";
import { CORPORA, PUZZLES } from "./examples.js";
import { fields } from "./fields.js";
import { counted } from "./format.js";
import { useEffect, useState } from "./hooks.js";
import { optionsIn } from "./labels.js";
import { card, loaded, nothing, useTitle } from "./layout.js";
import { useLoad, useSettled } from "./load.js";
import { complain } from "./notice.js";
import { h } from "./preact.js";
import { record } from "./record.js";
import { verdict, verdictKey } from "./widgets.js";

const TYPING_MILLIS = 300;
const OF_A_RUN = ["index", "source", "line"];

export function CheckView({ query, path, status, form }) {
  const asked = query.get("text") ?? "";
  const [text, setText] = useState(asked);
  const settled = useSettled(text, TYPING_MILLIS);
  useEffect(() => void (settled !== asked && amend(path, { text: settled })), [settled]);
  useEffect(() => void (asked !== settled && setText(asked)), [asked]);
  useTitle("Check a puzzle");

  const values = Object.fromEntries(form.ofReading.filter(({ name }) => query.has(name)).map(({ name }) => [name, query.get(name)]));
  const reading = useSettled(String(changed("", values)), TYPING_MILLIS);
  const found = useLoad(asked.trim() && status?.uploads ? `${reading} ${asked}` : null, ({ signal }) => post(`api/check?${reading}`, asked, signal));
  const question = found.error?.message ?? (found.data?.result.verdict === "invalid" ? found.data.result.message : "");
  const wanted = form.ofReading.filter(({ name }) => name in values || optionsIn(question).includes(name));
  const asRun = h("button", { onClick: () => form.open({ pasted: asked, values }) }, "Classify them all in a run");
  const answer = ({ records, result, explanation }) => [
    h("div", { class: "row spread" }, h("h2", {}, "Verdict: ", verdict(result.verdict)), records > 1 && h("p", { class: "row" }, `This is the first of ${counted(records, "record")}.`, asRun)),
    record("Puzzle", Object.fromEntries(Object.entries(result).filter(([name]) => !OF_A_RUN.includes(name))), explanation),
  ];
  const tryOut = ({ words, text }) => h("button", { onClick: () => amend(path, { ...Object.fromEntries(Object.keys(values).map((name) => [name, null])), text }) }, words);
  return [
    h("h1", {}, "Does a puzzle have exactly one solution?"),
    h("p", {}, "Puzzlemill solves Sudokus and other logic puzzles, one or millions, and tells you which have one solution, several or none."),
    h(
      "section",
      { class: "card stack tools" },
      status?.uploads === false && h("p", { class: "warning" }, "To check and upload puzzles here, start the aggregator with ", h("code", {}, "--ingest URL"), "."),
      h("textarea", { name: "puzzle", rows: 3, spellcheck: false, value: text, onInput: (event) => setText(event.target.value), "aria-label": "A puzzle", placeholder: "Paste one puzzle: a Sudoku, a grid, or a link from puzz.link or f-puzzles. Nothing is stored." }),
      h("div", { class: "row" }, h("span", { class: "soft" }, "Or try"), PUZZLES.map(tryOut)),
      wanted.length > 0 && fields(wanted, { values, set: (name, value) => amend(path, { [name]: value }) }),
    ),
    found.error?.status === 413 ? h("p", { class: "row" }, "That is too much to check at once.", asRun) : asked.trim() && status?.uploads && loaded(found, answer, "Solving"),
    h("div", { class: "cards tools" }, corpora(form), card("The verdicts", verdictKey())),
  ];
}

function corpora(form) {
  const start = ({ file, values, isSweep }) =>
    getText(`static/${file}`).then(
      (text) => form.start({ files: [new File([text], file)], values, isSweep }),
      (error) => (error instanceof ApiError ? complain(error.message) : Promise.reject(error)),
    );
  return card(
    "Many puzzles at once",
    h("p", {}, "Drop a file on this page, ", h("button", { onClick: () => form.open() }, "choose files"), " or submit them from a terminal:"),
    h("pre", {}, `puzzlemill submit puzzles.txt --ingest ${location.origin}${location.pathname.replace(/\/$/, "")}`),
    CORPORA.map((example) => h("div", { class: "row" }, h("button", { disabled: form.isBusy || !form.api.data, onClick: () => start(example) }, example.words), nothing(example.about))),
  );
}
