// The runs and the workers.

import { href } from "./address.js";
import { count, counted, rate } from "./format.js";
import { useState } from "./hooks.js";
import { card, loaded, table, useTitle } from "./layout.js";
import { LIVE, useGet } from "./load.js";
import { h } from "./preact.js";
import { RunList } from "./run-list.js";
import { figure } from "./widgets.js";

export function Overview({ query, status, openForm }) {
  const runs = useGet("api/runs", LIVE);
  const [chosen, setChosen] = useState([]);
  useTitle("Runs");
  const list = (runs) => {
    const ids = chosen.filter((id) => runs.some((run) => run.id === id));
    const compare = ids.length > 1 ? h("a", { class: "button primary", href: href(`/compare/${ids.join("/")}`) }, `Compare ${ids.length} runs`) : h("button", { disabled: true }, "Tick runs to compare");
    return h(RunList, { runs, path: "/", query, chosen, action: compare, toggle: (id) => setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]) });
  };
  return [
    h("h1", {}, "Runs"),
    loaded(runs, (runs) => [status && figures(status, runs), h("section", { class: "card stack" }, runs.length === 0 ? welcome(openForm) : list(runs))]),
    status && card("Workers", workers(status.workers)),
  ];
}

const figures = ({ running, backlog, workers }, runs) =>
  h(
    "div",
    { class: "figures" },
    figure("Running", count(running), `of ${counted(runs.length, "run")}`),
    figure("Backlog", count(backlog), "puzzles without a result"),
    figure("Workers", count(workers.length), workers.length === 0 && backlog > 0 ? "⚠ none to take the backlog" : "connected"),
    figure("Throughput", rate(workers.reduce((total, worker) => total + worker.rate, 0)), "over the last 5 s"),
  );

const welcome = (openForm) => [
  h("h2", {}, "No runs yet"),
  h("p", {}, "Drop a file on this page, ", h("button", { onClick: openForm }, "paste some puzzles"), " or submit a corpus from a terminal:"),
  h("pre", {}, `puzzlemill submit puzzles.txt --ingest ${location.origin}${location.pathname.replace(/\/$/, "")}`),
];

const workers = (all) =>
  all.length === 0
    ? h("p", {}, "No worker is connected. Start one with ", h("code", {}, "puzzlemill worker"), ".")
    : table(
        [
          { title: "Worker", cell: (worker) => h("span", { class: "name" }, worker.name) },
          { title: "Partitions", number: true, cell: (worker) => count(worker.partitions) },
          { title: "Throughput", number: true, cell: (worker) => rate(worker.rate) },
        ],
        all,
        { key: (worker) => worker.name },
      );
