// What stands around every view of a run: its name, its tabs and its actions.

import { changed, href } from "./address.js";
import { runPath, send } from "./api.js";
import { count, counted, nameOf } from "./format.js";
import { loaded, missing, useTitle } from "./layout.js";
import { LIVE, useGet, versionOf } from "./load.js";
import { h } from "./preact.js";
import { state } from "./widgets.js";

const FORMATS = { csv: "CSV", jsonl: "JSON Lines", parquet: "Parquet", lines: "Puzzles alone", brief: "A line each", grid: "Boards as text", html: "A page to print", svg: "Pictures, as SVG", original: "Original records" };
const WITH_COLUMNS = ["csv", "jsonl", "parquet"];

/** Gives its `view` the run and its columns. */
export function RunFrame({ id, tab, view, ...rest }) {
  const run = useGet(runPath(id), LIVE);
  const columns = useGet(run.data && `${runPath(run.data.id)}/columns`, run.data?.reading.fields.length);
  useTitle(run.data ? nameOf(run.data) : "Run");
  if (run.error?.status === 404) return missing(run.error.message);
  return loaded(run, (run) => [heading(run, tab, rest.index && rest.query), loaded(columns, (columns) => h(view, { key: run.id, run, columns, version: versionOf(run), ...rest }))]);
}

/** From a record, its query leads back to the same page of results. */
export function heading(run, current, query) {
  const tabs = { Summary: href(`/runs/${run.id}`), Results: href(`/runs/${run.id}/results`, query, { step: null }), ...(!run.splits && { Compare: href(`/compare/${run.id}`) }), Trend: href("/trend", "", { name: run.name }) };
  const act = (question, method, path, then) => () => confirm(question) && send(method, path).then(then, (error) => alert(error.message));
  return [
    h("h1", {}, nameOf(run), " ", state(run)),
    run.message && (run.state === "failed" ? h("p", { class: "error" }, `✕ ${run.message}`) : h("p", {}, run.message)),
    run.splits && splitsNote(run),
    h(
      "div",
      { class: "row spread" },
      h("nav", { class: "tabs", "aria-label": "Views of the run" }, Object.entries(tabs).map(([name, href]) => h("a", { href, "aria-current": name === current ? "page" : null }, name))),
      h(
        "div",
        { class: "row" },
        current === "Summary" && download(run, "", run.splits ? "Download the sample" : "Download"),
        ["running", "interrupted"].includes(run.state) && h("button", { onClick: act("Stop this run? It keeps the results that it has.", "POST", `${runPath(run.id)}/cancel`) }, "Cancel"),
        h("button", { class: "danger", onClick: act(run.splits ? "Delete this run? Its parts stay where they are." : "Delete this run and its results?", "DELETE", runPath(run.id), () => (location.hash = "#/")) }, "Delete"),
      ),
    ),
  ];
}

function splitsNote({ state, splits: { location, splits, counted: done, parts, written } }) {
  const progress = parts === 0 ? `${count(done)} of ${counted(splits, "split")} counted` : state === "done" ? counted(parts, "part") : `${count(written)} of ${counted(parts, "part")} written`;
  return h("p", { class: "warning" }, "The counts are of all records, but the rows shown here are a sample. All rows are in ", h("code", { class: "name" }, location), `: ${progress}.`);
}

/** The rows and columns that a query chooses, in every format. */
export function download(run, choice, words) {
  const link = ([format, name]) => {
    const query = changed(choice, { format, named: true, sample: run.splits && true, ...(!WITH_COLUMNS.includes(format) && { columns: null }) });
    return (format !== "original" || run.settings["keep-originals"] === "true") && h("a", { href: `${runPath(run.id)}/results?${query}`, download: "" }, name);
  };
  return h("details", { class: "menu" }, h("summary", { class: "button" }, words), h("div", { onClick: (event) => (event.currentTarget.parentNode.open = false) }, Object.entries(FORMATS).map(link)));
}
