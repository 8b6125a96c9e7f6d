// Chooses among a run's rows: by verdicts, by conditions, and by a search.

import { href, quoted } from "./address.js";
import { count } from "./format.js";
import { useLayoutEffect, useRef, useState } from "./hooks.js";
import { labelOf } from "./labels.js";
import { h } from "./preact.js";
import { verdict } from "./widgets.js";

const OPERATORS = { "=": "is", "!=": "is not", "<": "is below", "<=": "is at most", ">": "is above", ">=": "is at least" };

const SHOWN_LETTERS = 90;
const FINDS = "#12, a file, a line, a label or a puzzle";

/** Such as "duplicate_of is not empty". */
const inWords = (condition) => condition.replace(/(!=|<=|>=|=|<|>)(.*)/s, (_, sign, value) => ` ${OPERATORS[sign]} ${(value.startsWith('"') ? value : value.replaceAll(",", " or ")) || "empty"}`);

export function Filters({ run, columns, query, path }) {
  const verdicts = query.get("verdict")?.split(",") ?? [];
  const [conditions, find] = [query.getAll("only"), query.get("find") ?? ""];
  const search = useRef();
  const [name, setName] = useState("clues");
  useLayoutEffect(() => void (search.current.value = find), [find]);
  const column = columns.find((each) => each.name === name) ?? columns[0];
  const hasNumbers = ["whole", "decimal"].includes(column.type) || column.option === "keep-columns";

  // In a column of numbers or of set words, a comma makes a list. In any other, it is text.
  const spelled = (value) => (column.values.length > 0 || ["whole", "decimal"].includes(column.type) ? value : quoted(value));

  const to = (changes) => href(path, query, changes);
  const submit = (changesOf) => (event) => {
    event.preventDefault();
    location.hash = to(changesOf(event.target.elements));
  };
  const chip = (key, words, n, isOn, changes) => h("a", { key, class: "chip", href: to(changes), "aria-current": isOn || null }, words, " ", h("small", {}, count(n)));
  const removable = (words, changes) => h("a", { key: words, class: "chip", href: to(changes), "aria-current": true, "aria-label": `Remove the filter: ${words}` }, words, " ✕");
  const toggled = (name) => (verdicts.includes(name) ? verdicts.filter((other) => other !== name) : [...verdicts, name]).join();

  return [
    h(
      "nav",
      { class: "row", "aria-label": "Filter" },
      chip("all", "all", run.stored, verdicts.length === 0 && !query.has("wrong"), { verdict: null, wrong: null }),
      Object.entries(run.verdicts).map(([name, n]) => (n > 0 || verdicts.includes(name)) && chip(name, verdict(name), n, verdicts.includes(name), { verdict: toggled(name) })),
      run.stored_solutions.wrong + run.stored_solutions.unreadable > 0 && chip("wrong", "wrong stored solution", run.stored_solutions.wrong + run.stored_solutions.unreadable, query.has("wrong"), { wrong: !query.has("wrong") }),
      conditions.map((condition) => removable(inWords(condition), { only: conditions.filter((other) => other !== condition) })),
      query.has("left-out") && removable(`left out by “${labelOf(query.get("left-out"))}”`, { "left-out": null }),
      query.has("unfinished") && removable(`not finished by “${labelOf(query.get("unfinished"))}”`, { unfinished: null }),
      find && removable(`“${find.length > SHOWN_LETTERS ? `${find.slice(0, SHOWN_LETTERS)}…` : find}”`, { find: null }),
    ),
    h(
      "div",
      { class: "row spread tools" },
      h(
        "form",
        { class: "row grow", role: "search", onSubmit: submit(() => ({ find: search.current.value.trim() })) },
        h("input", { type: "search", name: "find", class: "grow", ref: search, placeholder: FINDS, "aria-label": FINDS }),
        h("button", {}, "Find"),
      ),
      h(
        "form",
        { class: "row", onSubmit: submit(({ operator, value }) => ({ only: [...new Set([...conditions, name + operator.value + spelled(value.value.trim())])] })) },
        h("select", { name: "column", "aria-label": "Column", value: name, onChange: (event) => setName(event.target.value) }, columns.map(({ name }) => h("option", { key: name, value: name }, name))),
        h("select", { name: "operator", "aria-label": "Operator" }, Object.entries(OPERATORS).slice(0, hasNumbers ? undefined : 2).map(([sign, words]) => h("option", { key: sign, value: sign }, words))),
        h("input", { key: name, name: "value", list: "values", size: 10, placeholder: "empty", "aria-label": "Value", autocomplete: "off" }),
        h("datalist", { id: "values" }, column.values.map((value) => h("option", { value }))),
        h("button", {}, "Filter"),
      ),
    ),
  ];
}
