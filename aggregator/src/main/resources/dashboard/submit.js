// The form that starts a run. Its settings come from the API's description.

import { upload } from "./api.js";
import { h } from "./dom.js";

const FOREMOST = ["name", "bp", "sat", "kind"];

export function submitForm(openApi) {
  const parameters = openApi.paths["/api/runs"].post.parameters;
  const fields = (foremost) => h("div", { class: "fields" }, parameters.filter((p) => FOREMOST.includes(p.name) === foremost).map(field));
  const picker = h("input", { type: "file", multiple: true, "aria-label": "Files" });
  const pasted = h("textarea", { rows: 4, spellcheck: "false", "aria-label": "Puzzles", placeholder: "…or paste puzzles: a Sudoku or a puzz.link address a line" });
  const button = h("button", { class: "primary" }, "Classify");
  const note = h("span", { role: "status" });

  async function submit(event) {
    event.preventDefault();
    const files = [...picker.files, ...(pasted.value.trim() ? [new File([pasted.value], "pasted")] : [])];
    if (files.length === 0) return note.replaceChildren("Choose a file or paste some puzzles first.");
    const settings = [...new FormData(form)].map(([name, value]) => [name, value.name ?? value]);
    const query = new URLSearchParams(settings.filter(([, value]) => value !== ""));
    if (!query.has("name")) query.set("name", files[0].name.slice(0, 150) + (files.length > 1 ? ` and ${files.length - 1} more` : ""));
    button.disabled = true;
    try {
      location.hash = `#/runs/${await upload(files, [...form.elements.against.files], query, (share) => note.replaceChildren(`Uploading, ${Math.floor(100 * share)}%`))}`;
    } catch (error) {
      note.replaceChildren(h("span", { class: "error" }, `✕ ${error.message}`));
    }
    button.disabled = false;
  }

  const drag = (isOver) => (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    form.classList.toggle("dragging", isOver);
    if (event.type === "drop") picker.files = event.dataTransfer.files;
  };
  const form = h(
    "form",
    { class: "stack", onsubmit: submit, ondragover: drag(true), ondragleave: drag(false), ondrop: drag(false) },
    h("label", { class: "drop" }, h("span", {}, "Drop files here"), picker),
    pasted,
    fields(true),
    h("details", {}, h("summary", {}, "More settings"), fields(false)),
    h("div", { class: "row" }, button, note),
  );
  return form;
}

function field({ name, description, schema }) {
  if (name === "against") return h("label", { title: description }, name, h("input", { type: "file", multiple: true, name }));
  if (schema.type === "boolean") {
    return h("label", { class: "flag", title: description }, h("input", { type: "checkbox", name, value: "true" }), name);
  }
  const choices = schema.enum && [
    schema.default == null && h("option", { value: "" }, "from the file"),
    schema.enum.map((value) => h("option", { selected: value === schema.default }, value)),
  ];
  return h("label", { title: description }, name, choices ? h("select", { name }, choices) : h("input", { name, placeholder: schema.default }));
}
