// The form's settings. They come from the API's description.

import { inLabels, labelOf } from "./labels.js";
import { h } from "./preact.js";

export const FOREMOST = ["name", "bp", "sat"];
export const TOPICS = { solving: "More on solving", auditing: "Audits", reading: "How to read the files" };

/** A longer list of choices is sorted. */
const SHORT_LIST = 12;

const isListed = (parameter, isSweep) => isSweep && parameter["x-topic"] === "solving";
const choicesOf = ({ schema }) => schema.enum ?? schema.examples ?? (schema.type === "boolean" ? ["false", "true"] : null);

export const isSet = ({ name, schema }, values) => Boolean(values[name]?.trim()) && values[name] !== String(schema.default);

/** A setting's values. Outside a sweep, the first of those that were ticked in one counts. */
function valuesOf(parameter, values, isSweep) {
  const text = values[parameter.name]?.trim() ?? "";
  const pieces = [...new Set(text.split(",").map((piece) => piece.trim()))].filter(Boolean);
  return isListed(parameter, isSweep) ? pieces : choicesOf(parameter) ? pieces.slice(0, 1) : [text].filter(Boolean);
}

export const runCount = (parameters, values, isSweep) => parameters.reduce((runs, parameter) => runs * Math.max(1, valuesOf(parameter, values, isSweep).length), 1);

/** The names and values of a request. A sweep takes lists, and the names of the flags that it is to vary. */
export function settingsOf(parameters, values, isSweep) {
  const given = parameters.map((parameter) => ({ ...parameter, all: valuesOf(parameter, values, isSweep) })).filter(({ all }) => all.length > 0);
  const varied = given.filter(({ schema, all }) => schema.type === "boolean" && all.length > 1);
  return [...given.filter((each) => !varied.includes(each)).map(({ name, all }) => [name, all.join()]), ...(varied.length > 0 ? [["with-and-without", varied.map(({ name }) => name).join()]] : [])];
}

/** The state has the `values`, a function to `set` one, and perhaps `isSweep` and the name of a `marked` field. */
export const fields = (parameters, state) => h("div", { class: "fields" }, parameters.map((parameter) => field(parameter, state)));

function field(parameter, { values, set, isSweep, marked }) {
  const { name, description, schema } = parameter;
  const label = labelOf(name);
  const given = valuesOf(parameter, values, isSweep);
  const chosen = given.length > 0 ? given : [String(schema.default ?? "")];
  const about = { key: name, title: `${inLabels(description)} (--${name})` };
  const named = { name, "aria-invalid": name === marked || null };
  const choices = choicesOf(parameter);
  if (choices && isListed(parameter, isSweep)) {
    const tick = (value) =>
      h("label", { class: "flag" }, h("input", { type: "checkbox", ...named, value, checked: chosen.includes(value), onChange: () => set(name, choices.filter((each) => chosen.includes(each) !== (each === value)).join()) }), { false: "no", true: "yes" }[value] ?? value);
    return h("fieldset", about, h("legend", {}, label), choices.map(tick));
  }
  if (schema.type === "boolean") {
    return h("label", { ...about, class: "flag" }, h("input", { type: "checkbox", ...named, checked: chosen[0] === "true", onChange: (event) => set(name, String(event.target.checked)) }), label);
  }
  const onInput = (event) => set(name, event.target.value);
  const options = choices && [...new Set([...(choices.length > SHORT_LIST ? choices.toSorted() : choices), ...given])];
  const control = choices
    ? h("select", { ...named, value: chosen[0], onChange: onInput }, schema.default == null && h("option", { value: "" }, "from the file"), options.map((value) => h("option", { value }, value)))
    : h("input", { ...named, value: values[name] ?? "", onInput, placeholder: isListed(parameter, isSweep) ? `${schema.default ?? "a"}, or a list` : schema.default });
  return h("label", about, label, control);
}
