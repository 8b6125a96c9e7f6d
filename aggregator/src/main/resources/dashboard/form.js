// The form that starts a run or a sweep.

import { adding, asFiles } from "./draft.js";
import { fields, FOREMOST, isSet, runCount, TOPICS } from "./fields.js";
import { FileList, Picker, Preview } from "./files.js";
import { useEffect, useLayoutEffect, useMemo, useRef } from "./hooks.js";
import { inLabels, labelOf } from "./labels.js";
import { loaded } from "./layout.js";
import { useSettled } from "./load.js";
import { keepTabInside, reveal } from "./place.js";
import { h } from "./preact.js";

const TYPING_MILLIS = 400;

export function Form({ form, notice, takesUploads }) {
  const { draft, edit, parameters, isOpen } = form;
  const { files, others, pasted, values, isSweep, attention } = draft;
  const dialog = useRef();
  const settled = useSettled(pasted, TYPING_MILLIS);
  const [pastedFile] = useMemo(() => asFiles(settled), [settled]);
  useLayoutEffect(() => (isOpen ? dialog.current.showModal() : dialog.current.close()), [isOpen]);
  useEffect(() => void (isOpen && attention?.field && reveal(dialog.current.querySelector(`[name="${attention.field}"]`))), [isOpen, attention]);

  const set = (name, value) => edit((old) => ({ values: { ...old.values, [name]: value } }));
  const some = (chosen) => fields(chosen, { values, set, isSweep, marked: attention?.field });
  const preview = (file, isFirst) => h(Preview, { file, isFirst, reading: form.reading, onOffer: (field, hint) => edit(() => ({ attention: { field, hint } })) });
  const chooser = (name, words, more) => [
    h(Picker, { name: name === "others" ? "against" : name, words, onPick: (picked) => edit((old) => ({ [name]: adding(old[name], picked) })) }),
    h(FileList, { files: draft[name], setFiles: (left) => edit(() => ({ [name]: left })), ...more }),
  ];

  // A closed section says how many of its settings are in force.
  const section = ([topic, title]) => {
    const own = parameters.filter((parameter) => parameter["x-topic"] === topic && !FOREMOST.includes(parameter.name));
    const given = own.filter((parameter) => isSet(parameter, values)).length + (topic === "auditing" && others.length > 0);
    return h("details", { key: topic }, h("summary", {}, title, given > 0 && [" ", h("span", { class: "badge" }, `${given} set`)]), some(own), topic === "auditing" && chooser("others", labelOf("against")));
  };
  const runs = runCount(parameters, values, isSweep);
  const body = () =>
    h(
      "form",
      { onSubmit: (event) => (event.preventDefault(), form.submit()) },
      h(
        "div",
        { class: "stack" },
        chooser("files", "Drop files here, or choose them", { preview }),
        h("textarea", { rows: 3, spellcheck: false, value: pasted, onInput: ({ target: { value } }) => edit(() => ({ pasted: value })), "aria-label": "Puzzles", placeholder: "…or paste puzzles: a Sudoku or a puzz.link address a line" }),
        pasted && pastedFile && preview(pastedFile, true),
        h("label", { class: "flag" }, h("input", { type: "checkbox", name: "sweep", checked: isSweep, onChange: () => edit(() => ({ isSweep: !isSweep })) }), "Sweep: a run for each combination of values"),
        some(parameters.filter(({ name }) => FOREMOST.includes(name))),
        Object.entries(TOPICS).map(section),
      ),
      h(
        "footer",
        { class: "stack" },
        attention && h("p", { role: "alert", class: attention.error ? "error" : "warning name" }, inLabels(attention.error ?? attention.hint)),
        h(
          "div",
          { class: "row" },
          h("button", { class: "primary", disabled: form.isBusy }, runs > 1 ? `Start ${runs} runs` : "Classify"),
          attention?.mayForce && h("button", { type: "button", onClick: () => form.submit({ isForced: true }) }, "Send the whole file anyway"),
          h("button", { type: "button", onClick: () => form.open({}) }, "Clear"),
          h("p", { class: "row", role: "status" }, isOpen && notice),
        ),
      ),
    );

  return h(
    "dialog",
    { ref: dialog, "aria-label": "New run", onClose: () => dialog.current.open || form.close(), onKeyDown: keepTabInside },
    h("div", { class: "row spread" }, h("h2", {}, "New run"), h("button", { onClick: form.close }, "Close")),
    takesUploads === false ? h("p", {}, "To upload from here, start the aggregator with ", h("code", {}, "--ingest URL"), ".") : loaded(form.api, body),
  );
}
