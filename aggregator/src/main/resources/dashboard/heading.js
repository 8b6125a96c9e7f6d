// What stands above every view of a run: its name, its tabs and its actions.

import { runPath, send } from "./api.js";
import { h, setTitle } from "./dom.js";
import { state } from "./widgets.js";

export function heading(run, current) {
  setTitle(run.name);
  const tabs = { Summary: `#/runs/${run.id}`, Results: `#/runs/${run.id}/results`, Compare: `#/compare/${run.id}` };
  const download = (format, text) => h("a", { class: "button", href: `${runPath(run.id)}/results?format=${format}`, download: "" }, text);
  const act = (question, method, path, then) => () =>
    confirm(question) && send(method, path).then(then, (error) => alert(error.message));
  return [
    h("h1", {}, run.name, " ", state(run)),
    run.message && h("p", { class: "error" }, `✕ ${run.message}`),
    h(
      "div",
      { class: "row spread" },
      h("nav", { class: "tabs", "aria-label": "Views of the run" }, Object.entries(tabs).map(([name, href]) => h("a", { href, "aria-current": name === current && "page" }, name))),
      h(
        "div",
        { class: "row" },
        download("csv", "Download CSV"),
        download("jsonl", "JSON Lines"),
        download("parquet", "Parquet"),
        run.settings["keep-originals"] === "true" && download("original", "Original records"),
        run.state === "running" && h("button", { onclick: act("Stop this run? It keeps the results that it has.", "POST", `${runPath(run.id)}/cancel`) }, "Cancel"),
        h("button", { class: "danger", onclick: act("Delete this run and its results?", "DELETE", runPath(run.id), () => (location.hash = "#/")) }, "Delete"),
      ),
    ),
  ];
}
