// The form's settings. They come from the API's description.

import { title } from "./format.js";
import { h } from "./preact.js";

export const FOREMOST = ["name", "bp", "sat"];
export const TOPICS = { solving: "More on solving", auditing: "Audits", reading: "How to read the files" };

/** For the options whose names are not plain enough. */
const LABELS = {
  name: "Name of the run",
  bp: "Belief propagation",
  sat: "Search after BP",
  "bp-fraction": "Fraction of fractional BP",
  "bp-schedule": "Order of BP's updates",
  "bp-start": "BP starts from",
  "max-iterations": "Most iterations",
  "time-limit": "Time for a puzzle",
  "early-stop": "Stop BP at a solution",
  count: "Count solutions up to",
  minimal: "Check minimality",
  canonical: "Give canonical forms",
  duplicates: "Find duplicates",
  rate: "Rate the difficulty",
  explain: "Explain and fix",
  candidates: "List the candidates",
  "answer-column": "Grade the answers in",
  kind: "Kind of puzzle",
  box: "Shape of a box",
  column: "Column of the puzzle",
  "solution-column": "Column of the solution",
  "keep-columns": "Keep the files' columns",
  "keep-originals": "Keep the original records",
};

const isListed = (parameter, isSweep) => isSweep && parameter["x-topic"] === "solving";
const choicesOf = ({ schema }) => schema.enum ?? schema.examples ?? (schema.type === "boolean" ? ["false", "true"] : null);

/** A setting's values. Outside a sweep, the first of those that were ticked in one counts. */
function valuesOf(parameter, values, isSweep) {
  const text = values[parameter.name]?.trim() ?? "";
  const pieces = [...new Set(text.split(",").map((piece) => piece.trim()))].filter(Boolean);
  return isListed(parameter, isSweep) ? pieces : choicesOf(parameter) ? pieces.slice(0, 1) : [text].filter(Boolean);
}

/** The `settings` of each run, and the `title` that tells it from the others. */
export const combinations = (parameters, values, isSweep) =>
  parameters.reduce(
    (runs, parameter) => {
      const all = valuesOf(parameter, values, isSweep);
      const extend = (run, value) => ({ settings: { ...run.settings, [parameter.name]: value }, title: all.length > 1 ? `${run.title} ${parameter.name}=${value}`.trim() : run.title });
      return all.length === 0 ? runs : runs.flatMap((run) => all.map((value) => extend(run, value))).slice(0, 10000);
    },
    [{ settings: {}, title: "" }],
  );

export const fields = (parameters, values, set, isSweep) => h("div", { class: "fields" }, parameters.map((parameter) => field(parameter, values, set, isSweep)));

function field(parameter, values, set, isSweep) {
  const { name, description, schema } = parameter;
  const label = LABELS[name] ?? title(name);
  const given = valuesOf(parameter, values, isSweep);
  const chosen = given.length > 0 ? given : [String(schema.default ?? "")];
  const about = { key: name, title: `${description} (--${name})` };
  const choices = choicesOf(parameter);
  if (choices && isListed(parameter, isSweep)) {
    const tick = (value) =>
      h("label", { class: "flag" }, h("input", { type: "checkbox", name, value, checked: chosen.includes(value), onChange: () => set(name, choices.filter((each) => chosen.includes(each) !== (each === value)).join()) }), { false: "no", true: "yes" }[value] ?? value);
    return h("fieldset", about, h("legend", {}, label), choices.map(tick));
  }
  if (schema.type === "boolean") {
    return h("label", { ...about, class: "flag" }, h("input", { type: "checkbox", name, checked: chosen[0] === "true", onChange: (event) => set(name, String(event.target.checked)) }), label);
  }
  const onInput = (event) => set(name, event.target.value);
  const control = choices
    ? h("select", { name, value: chosen[0], onChange: onInput }, schema.default == null && h("option", { value: "" }, "from the file"), choices.map((value) => h("option", { value }, value)))
    : h("input", { name, value: values[name] ?? "", onInput, placeholder: isListed(parameter, isSweep) ? `${schema.default ?? "a"}, or a list` : schema.default });
  return h("label", about, label, control);
}
