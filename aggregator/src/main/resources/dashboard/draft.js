// The form's whole state, and all that changes it. It outlives every view, and so does its upload.

import { href } from "./address.js";
import { ApiError, upload } from "./api.js";
import { isSet, runCount, settingsOf } from "./fields.js";
import { checkFiles } from "./files.js";
import { useEffect, useRef, useState } from "./hooks.js";
import { learnOptions, optionsIn } from "./labels.js";
import { useGet } from "./load.js";
import { announce, complain, tell } from "./notice.js";
import { h } from "./preact.js";

/** `attention` is what the form has to say: a `hint` or an `error`, and the `field` that it is about. */
const EMPTY = { files: [], others: [], pasted: "", values: {}, isSweep: false, attention: null };

/** What this page has uploaded, by run, so that a run can be repeated without choosing its files again. */
const sent = new Map();

/** A file that is chosen again takes the place of its namesake. */
export const adding = (files, more) => [...files.filter((file) => !more.some(({ name }) => name === file.name)), ...more];

export const asFiles = (text) => (text.trim() ? [new File([text], "pasted")] : []);

export function useForm() {
  const api = useGet("api/openapi.json");
  const [draft, setDraft] = useState(EMPTY);
  const [isOpen, setOpen] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const isWatched = useRef();
  isWatched.current = isOpen;
  const parametersOf = (path) => api.data?.paths[path].post.parameters ?? [];
  const parameters = parametersOf("/api/runs").filter((parameter) => parameter.name !== "against" && parameter["x-topic"] !== "splits");
  learnOptions(parameters.map(({ name }) => name));

  /** Any edit outdates an error. */
  const edit = (changesOf) => setDraft((old) => ({ ...old, attention: old.attention?.hint ? old.attention : null, ...changesOf(old) }));
  const open = (fresh) => (fresh && setDraft({ ...EMPTY, ...fresh }), setOpen(true));
  const readingOf = (values) => new URLSearchParams(parametersOf("/api/inspect").flatMap(({ name }) => (name !== "name" && values[name] ? [[name, values[name]]] : [])));

  useEffect(() => {
    const drag = (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      setOpen(true);
      const more = [...event.dataTransfer.files];
      if (event.type === "drop") edit(({ files }) => ({ files: adding(files, more) }));
    };
    ["dragover", "drop"].forEach((type) => addEventListener(type, drag));
  }, []);
  useEffect(() => void (window.onbeforeunload = isBusy ? (event) => event.preventDefault() : null), [isBusy]);

  /** Returns the new runs' ids. Unless it `isForced`, no file is sent before all have been tried. */
  async function send({ files, others, pasted, values, isSweep }, name, isForced) {
    const [all, controller] = [[...files, ...asFiles(pasted)], new AbortController()];
    const reporting = (words) => ({ signal: controller.signal, onProgress: (share) => announce([words, h("progress", { value: share }), h("button", { type: "button", onClick: () => controller.abort() }, "Stop")]) });
    if (all.length === 0) throw new ApiError(400, "Choose a file or paste some puzzles first.");
    const isMany = runCount(parameters, values, isSweep) > 1;
    reporting("Uploading").onProgress(0);
    await checkFiles(isForced ? [] : all, [...all, ...others], readingOf(values), reporting("Uploading"));
    const query = new URLSearchParams([...settingsOf(parameters, { ...values, name }, isSweep), ...others.map((file) => ["against", file.name])]);
    const answer = await upload(`api/${isMany ? "sweeps" : "runs"}?${query}`, all, others, reporting("Uploading"));
    return (answer.runs ?? [answer]).map(({ id }) => id);
  }

  /** Whoever has closed the form or gone elsewhere meanwhile gets a link, and stays there. */
  async function submit(order, { isForced, isExample } = {}) {
    const first = order.files[0]?.name ?? "pasted";
    const more = order.files.length + asFiles(order.pasted).length - 1;
    const name = order.values.name?.trim() || first.slice(0, 120) + (more > 0 ? ` and ${more} more` : "");
    const start = location.hash;
    setBusy(true);
    try {
      const ids = await send(order, name, isForced);
      const address = href(ids.length > 1 ? `/compare/${ids.join("/")}` : `/runs/${ids[0]}`);
      ids.forEach((id) => sent.set(id, order));
      setDraft((now) => (now.values === order.values && now.files === order.files && now.pasted === order.pasted ? EMPTY : now));
      if (!(isWatched.current || isExample) || location.hash !== start) return tell(h("a", { href: address, class: "name", onClick: () => announce() }, `Started: ${name}`));
      announce();
      setOpen(false);
      location.hash = address;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (isWatched.current) announce();
      else complain(error.message);
      if (!isExample) edit(() => ({ attention: { error: error.message, field: optionsIn(error.message)[0], mayForce: error.isOfStart } }));
    } finally {
      setBusy(false);
    }
  }

  return {
    api,
    parameters,
    ofReading: parametersOf("/api/check"),
    draft,
    reading: String(readingOf(draft.values)),
    isOpen,
    isBusy,
    open,
    close: () => setOpen(false),
    edit,
    submit: (how) => submit(draft, how),
    start: (example) => submit({ ...EMPTY, ...example }, { isExample: true }),

    /** Opens the form with a run's settings, and with its files if this page has sent them. */
    repeat(run, attention = null) {
      const valueOf = ({ name, schema }) => (schema.type === "boolean" ? String(!/^(false|0)$/i.test(run.settings[name] ?? "0")) : run.settings[name]);
      const values = Object.fromEntries(parameters.map((each) => [each.name, valueOf(each)]).filter(([name, value], i) => isSet(parameters[i], { [name]: value })));
      open({ ...sent.get(run.id), isSweep: false, values: { ...values, name: run.name }, attention });
    },
  };
}
