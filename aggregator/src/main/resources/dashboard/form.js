// The form that starts a run or a sweep. It outlives every view, and so does its upload.

import { href } from "./address.js";
import { ApiError, upload } from "./api.js";
import { combinations, fields, FOREMOST, TOPICS } from "./fields.js";
import { FileList, Picker, Preview } from "./files.js";
import { counted } from "./format.js";
import { useEffect, useMemo, useRef, useState } from "./hooks.js";
import { loaded } from "./layout.js";
import { useGet, useSettled } from "./load.js";
import { h } from "./preact.js";

const MOST_RUNS = 200;
const TYPING_MILLIS = 400;

const isSame = (one, other) => ["name", "size", "lastModified"].every((part) => one[part] === other[part]);
const adding = (more) => (files) => [...files, ...more.filter((file) => !files.some((other) => isSame(file, other)))];

export function Form({ isOpen, setOpen, notice, setNotice, takesUploads }) {
  const api = useGet("api/openapi.json");
  const [files, setFiles] = useState([]);
  const [others, setOthers] = useState([]);
  const [pasted, setPasted] = useState("");
  const [values, setValues] = useState({});
  const [isSweep, setSweep] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const [panel, isWatched] = [useRef(), useRef()];
  isWatched.current = isOpen;
  const settled = useSettled(pasted, TYPING_MILLIS);
  const asFile = (text) => (text.trim() ? [new File([text], "pasted")] : []);
  const [pastedFile] = useMemo(() => asFile(settled), [settled]);

  useEffect(() => void (isOpen && panel.current.focus()), [isOpen]);
  useEffect(() => {
    const drag = (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      setOpen(true);
      if (event.type === "drop") setFiles(adding([...event.dataTransfer.files]));
    };
    ["dragover", "drop"].forEach((type) => addEventListener(type, drag));
  }, []);
  useEffect(() => void (window.onbeforeunload = isBusy ? (event) => event.preventDefault() : null), [isBusy]);

  const close = () => {
    setOpen(false);
    document.querySelector("#new-run").focus();
  };
  const dismiss = h("button", { type: "button", class: "plain", "aria-label": "Dismiss", onClick: () => setNotice() }, "✕");
  const complain = (words) => setNotice([h("span", { class: "error" }, words), dismiss]);

  async function submit(runs) {
    const all = [...files, ...asFile(pasted)];
    if (all.length === 0) return complain("Choose a file or paste some puzzles first.");
    if (runs.length > MOST_RUNS) return complain(`A sweep may make ${MOST_RUNS} runs.`);
    const name = values.name?.trim() || all[0].name.slice(0, 120) + (all.length > 1 ? ` and ${all.length - 1} more` : "");
    const [controller, start, ids] = [new AbortController(), location.hash, []];
    const onProgress = (share) =>
      setNotice([runs.length > 1 ? `Uploading ${ids.length + 1} of ${runs.length}` : "Uploading", h("progress", { value: share }), h("button", { type: "button", onClick: () => controller.abort() }, "Stop")]);
    setBusy(true);
    try {
      for (const { settings, title } of runs) {
        onProgress(0);
        const query = new URLSearchParams({ ...settings, name: `${name} ${title}`.trim(), ...(others.length > 0 && { against: others[0].name }) });
        ids.push(await upload(all, others, query, { signal: controller.signal, onProgress }));
      }
      arrive(href(ids.length > 1 ? `/compare/${ids.join("/")}` : `/runs/${ids[0]}`), name, isWatched.current && location.hash === start);
      setFiles((now) => now.filter((file) => !all.includes(file)));
      setPasted((now) => (now === pasted ? "" : now));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      complain(error.message + (ids.length > 0 ? ` (after ${counted(ids.length, "run")} had started)` : ""));
    } finally {
      setBusy(false);
    }
  }

  /** Whoever has gone elsewhere meanwhile gets a link, and stays there. */
  function arrive(address, name, isAwaited) {
    setNotice(isAwaited ? null : [h("a", { href: address, class: "name", onClick: () => setNotice() }, `Started: ${name}`), dismiss]);
    if (isAwaited) {
      setOpen(false);
      location.hash = address;
    }
  }

  function form({ paths }) {
    const parameters = paths["/api/runs"].post.parameters.filter(({ name }) => name !== "against");
    const runs = combinations(parameters, values, isSweep);
    const some = (test) => fields(parameters.filter(test), values, (name, value) => setValues((old) => ({ ...old, [name]: value })), isSweep);
    const reading = paths["/api/inspect"].post.parameters.flatMap(({ name }) => (name !== "name" && values[name] ? [[name, values[name]]] : []));
    const preview = (file, isFirst) => h(Preview, { file, reading: String(new URLSearchParams(reading)), isFirst });
    const section = ([topic, title]) =>
      h(
        "details",
        { key: topic },
        h("summary", {}, title),
        some((parameter) => parameter["x-topic"] === topic && !FOREMOST.includes(parameter.name)),
        topic === "auditing" && [h(Picker, { name: "against", words: "Look for leaks from these files", onPick: (more) => setOthers(adding(more)) }), h(FileList, { files: others, setFiles: setOthers })],
      );
    return h(
      "form",
      { onSubmit: (event) => (event.preventDefault(), submit(runs)) },
      h(
        "div",
        { class: "stack" },
        h(Picker, { name: "files", words: "Drop files here, or choose them", onPick: (more) => setFiles(adding(more)) }),
        h(FileList, { files, setFiles, preview }),
        h("textarea", { rows: 3, spellcheck: false, value: pasted, onInput: (event) => setPasted(event.target.value), "aria-label": "Puzzles", placeholder: "…or paste puzzles: a Sudoku or a puzz.link address a line" }),
        pastedFile && preview(pastedFile, true),
        h("label", { class: "flag" }, h("input", { type: "checkbox", name: "sweep", checked: isSweep, onChange: () => setSweep(!isSweep) }), "Sweep: a run for each combination of values"),
        some(({ name }) => FOREMOST.includes(name)),
        Object.entries(TOPICS).map(section),
      ),
      h("footer", { class: "row" }, h("button", { class: "primary", disabled: isBusy }, runs.length > 1 ? `Start ${runs.length} runs` : "Classify"), h("p", { class: "row", role: "status" }, isOpen && notice)),
    );
  }

  return h(
    "aside",
    { ref: panel, hidden: !isOpen, tabindex: -1, "aria-label": "New run", onKeyDown: (event) => event.key === "Escape" && close() },
    h("div", { class: "row spread" }, h("h2", {}, "New run"), h("button", { onClick: close }, "Close")),
    takesUploads === false ? h("p", {}, "To upload from here, start the aggregator with ", h("code", {}, "--ingest URL"), ".") : loaded(api, form),
  );
}
