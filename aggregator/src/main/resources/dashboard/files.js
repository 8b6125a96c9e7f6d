// The form's files, and how each will be read.

import { post } from "./api.js";
import { size } from "./format.js";
import { useState } from "./hooks.js";
import { loaded, nothing } from "./layout.js";
import { useLoad, useSettled } from "./load.js";
import { h } from "./preact.js";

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

/** `reading` is the query of the settings that bear on it. Any but the first file is sent only on request. */
export function Preview({ file, reading, isFirst }) {
  const [isOpen, setOpen] = useState(isFirst);
  const query = `${useSettled(reading, 400)}&${new URLSearchParams({ name: file.name.slice(0, 200) })}`;
  const found = useLoad(isOpen ? `${keyOf(file)} ${query}` : null, async ({ signal }) => {
    const isPacked = /^(PK|PAR1)/.test(await file.slice(0, 4).text().catch(() => ""));
    if (isPacked && file.size > WHOLE_BYTES) return { note: "This file is too large to be looked into before it is sent." };
    const isCut = !isPacked && file.size > START_BYTES;
    const { text, whole } = await post(`api/inspect?${query}`, isCut ? file.slice(0, START_BYTES) : file, signal);
    return { text, note: !whole ? "That is of its first 1,000 records." : isCut && `That is of its first ${size(START_BYTES)}, where a record may be cut off.` };
  });
  return h(
    "details",
    { class: "preview", open: isOpen, onToggle: (event) => setOpen(event.target.open) },
    h("summary", {}, "How it will be read"),
    isOpen && loaded(found, ({ text, note }) => [text && h("pre", {}, text.trimEnd()), note && nothing(note)], "Reading"),
  );
}
