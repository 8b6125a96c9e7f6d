// What stands around every view of a run: its name, its tabs and its actions.

import { changed, href } from "./address.js";
import { runPath, send } from "./api.js";
import { nameOf } from "./format.js";
import { inLabels } from "./labels.js";
import { loaded, missing, useTitle } from "./layout.js";
import { LIVE, useGet, versionOf } from "./load.js";
import { menu } from "./menu.js";
import { complain } from "./notice.js";
import { h } from "./preact.js";
import { downloadChecked } from "./save.js";
import { state } from "./widgets.js";

const FORMATS = { csv: "CSV", jsonl: "JSON Lines", parquet: "Parquet", lines: "Puzzles alone", brief: "A line each", grid: "Boards as text", html: "A page to print", svg: "Pictures, as SVG", original: "Original records" };
const WITH_COLUMNS = ["csv", "jsonl", "parquet"];

/** Gives its `view` the run and its columns. */
export function RunFrame({ id, tab, view, ...rest }) {
  const run = useGet(runPath(id), LIVE);
  const columns = useGet(run.data && `${runPath(run.data.id)}/columns?all`, run.data?.reading.fields.length);
  useTitle(run.data ? nameOf(run.data) : "Run");
  if (run.error?.status === 404) return missing(run.error.message);
  return loaded(run, (run) => [heading(run, tab, rest.form, rest.index && rest.query), loaded(columns, (columns) => h(view, { key: run.id, run, columns, version: versionOf(run), ...rest }))]);
}

/** From a record, its query leads back to the same page of results. */
export function heading(run, current, form, query) {
  const tabs = { Summary: href(`/runs/${run.id}`), Results: href(`/runs/${run.id}/results`, query, { step: null }), ...(!run.splits && { Compare: href(`/compare/${run.id}`) }), Trend: href("/trend", "", { name: run.name }) };
  const act = (question, method, path, then) => () => confirm(question) && send(method, path).then(then, (error) => complain(error.message));
  return [
    h("h1", {}, nameOf(run), " ", state(run)),
    run.message && (run.state === "failed" ? h("p", { class: "error" }, `✕ ${inLabels(run.message)}`) : h("p", {}, run.message)),
    run.splits && splitsNote(run),
    h(
      "div",
      { class: "row spread tools" },
      h("nav", { class: "tabs", "aria-label": "Views of the run" }, Object.entries(tabs).map(([name, href]) => h("a", { href, "aria-current": name === current ? "page" : null }, name))),
      h(
        "div",
        { class: "row" },
        current === "Summary" && download(run, "", run.splits ? "Download the sample" : "Download"),
        !run.splits && h("button", { onClick: () => form.repeat(run) }, "Run again"),
        ["running", "interrupted"].includes(run.state) && h("button", { onClick: act("Stop this run? It keeps the results that it has.", "POST", `${runPath(run.id)}/cancel`) }, "Cancel"),
        h("button", { class: "danger", onClick: act(run.splits ? "Delete this run? Its parts stay where they are." : "Delete this run and its results?", "DELETE", runPath(run.id), () => (location.hash = "#/")) }, "Delete"),
      ),
    ),
  ];
}

const splitsNote = ({ splits }) => h("p", { class: "warning" }, "The counts are of all records, but the rows shown here are a sample. All rows are in ", h("code", { class: "name" }, splits.location), ".");

/** The rows and columns that a query chooses, in every format. */
export function download(run, choice, words) {
  const link = ([format, name]) => {
    const query = changed(choice, { format, named: true, sample: run.splits && true, ...(!WITH_COLUMNS.includes(format) && { columns: null }) });
    return (format !== "original" || run.settings["keep-originals"] === "true") && h("a", { href: `${runPath(run.id)}/results?${query}`, download: "", onClick: downloadChecked }, name);
  };
  return menu(words, Object.entries(FORMATS).map(link));
}
