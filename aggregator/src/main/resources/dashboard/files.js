// The form's files, and how each will be read.

import { ApiError, post, stopped } from "./api.js";
import { size } from "./format.js";
import { useState } from "./hooks.js";
import { inLabels } from "./labels.js";
import { loaded, nothing } from "./layout.js";
import { useLoad, useSettled } from "./load.js";
import { h } from "./preact.js";
import { offers } from "./widgets.js";

/** Of a longer text, this start is enough. */
const START_BYTES = 8 << 20;

/** Zip files and Parquet are read from their end, and so must be sent whole. */
const WHOLE_BYTES = 64 << 20;

const keys = new WeakMap();
const keyOf = (file) => keys.get(file) ?? keys.set(file, Math.random()).get(file);

export function Picker({ name, words, onPick }) {
  const take = (event) => {
    onPick([...event.target.files]);
    event.target.value = "";
  };
  const drop = (event) => {
    event.preventDefault();
    event.stopPropagation();
    onPick([...event.dataTransfer.files]);
  };
  return h("label", { class: "drop", onDrop: drop }, words, h("input", { type: "file", name, multiple: true, onChange: take }));
}

export function FileList({ files, setFiles, preview }) {
  const item = (file, i) =>
    h(
      "li",
      { key: keyOf(file) },
      h("div", { class: "ticked" }, h("span", { class: "name grow" }, file.name), h("small", {}, size(file.size)), h("button", { type: "button", class: "plain", "aria-label": `Remove ${file.name}`, onClick: () => setFiles(files.filter((other) => other !== file)) }, "✕")),
      preview?.(file, i === 0),
    );
  return files.length > 0 && h("ul", { class: "files" }, files.map(item));
}

/** A browser refuses to read a file that has changed since it was chosen. */
const startOf = (file) =>
  file
    .slice(0, 4)
    .text()
    .catch(() => Promise.reject(new ApiError(400, `${file.name} has changed or moved since it was chosen. Choose it again.`)));

/** Resolves to the `text` that says how a file will be read, and a `note`. `reading` is the query of the settings that bear on that. */
async function inspect(file, reading, signal) {
  const isPacked = /^(PK|PAR1)/.test(await startOf(file));
  if (isPacked && file.size > WHOLE_BYTES) return { note: "This file is too large to be looked into before it is sent." };
  const isCut = !isPacked && file.size > START_BYTES;
  try {
    const { text, whole } = await post(`api/inspect?${reading}&${new URLSearchParams({ name: file.name.slice(0, 200) })}`, isCut ? file.slice(0, START_BYTES) : file, signal);
    return { text, note: !whole ? "That is of its first 1,000 records." : isCut && `That is of its first ${size(START_BYTES)}, where a record may be cut off.` };
  } catch (error) {
    throw signal.aborted ? stopped() : Object.assign(error, { isOfStart: isCut && error.status === 400 });
  }
}

/** Rejects if one of `all` files is gone, or one of those to be `tried` cannot be read as puzzles. */
export async function checkFiles(tried, all, reading, { signal }) {
  await Promise.all(all.map(startOf));
  for (const file of tried) await inspect(file, reading, signal);
}

/** Any but the first file is sent only on request. `onOffer` is told a setting that would answer a question, and the question. */
export function Preview({ file, reading, isFirst, onOffer }) {
  const [isOpen, setOpen] = useState(isFirst);
  const query = useSettled(reading, 400);
  const found = useLoad(isOpen ? `${keyOf(file)} ${query}` : null, ({ signal }) => inspect(file, query, signal));
  const questions = (found.error?.message ?? found.data?.text ?? "").split("\n").filter((line) => line.includes(" --"));
  return h(
    "details",
    { class: "preview", open: isOpen, onToggle: (event) => setOpen(event.target.open) },
    h("summary", {}, "How it will be read"),
    isOpen && loaded(found, ({ text, note }) => [text && h("pre", {}, inLabels(text.trimEnd())), note && nothing(note)], "Reading"),
    offers(questions.join(" "), (name) => onOffer(name, questions.find((line) => line.includes(`--${name}`)).trim())),
  );
}
