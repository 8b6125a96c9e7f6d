// The runs and the workers.

import { href } from "./address.js";
import { runPath, send } from "./api.js";
import { CheckView } from "./check.js";
import { count, counted, rate } from "./format.js";
import { useState } from "./hooks.js";
import { card, loaded, nothing, table, useTitle } from "./layout.js";
import { LIVE, useGet } from "./load.js";
import { complain } from "./notice.js";
import { h } from "./preact.js";
import { RunList } from "./run-list.js";
import { figure } from "./widgets.js";

export function Overview(props) {
  const runs = useGet("api/runs", LIVE);
  const { status, query } = props;
  return [
    loaded(runs, (runs) => (runs.length === 0 || query.has("text") ? [h(CheckView, props), runs.length === 0 && nothing("No runs yet.")] : h(Runs, { runs, status, query }))),
    status && card("Workers", workers(status.workers)),
  ];
}

function Runs({ runs, status, query }) {
  const [chosen, setChosen] = useState([]);
  useTitle("Runs");
  const ticked = chosen.flatMap((id) => runs.filter((run) => run.id === id));
  const remove = async () => {
    if (!confirm(`Delete ${counted(ticked.length, "run")} with all results? The parts of a run by splits stay where they are.`)) return;
    for (const run of ticked) await send("DELETE", runPath(run.id)).catch((error) => complain(error.message));
  };
  const hasSample = ticked.some((run) => run.splits);
  const action = h(
    "div",
    { class: "row" },
    ticked.length > 0 && h("button", { class: "danger", onClick: remove }, `Delete ${counted(ticked.length, "run")}`),
    ticked.length > 1 && !hasSample
      ? h("a", { class: "button primary", href: href(`/compare/${ticked.map((run) => run.id).join("/")}`) }, `Compare ${ticked.length} runs`)
      : h("button", { disabled: true }, hasSample ? "Runs by splits cannot be compared" : "Tick runs to compare or delete"),
  );
  return [h("h1", {}, "Runs"), status && figures(status, runs), h("section", { class: "card stack" }, h(RunList, { runs, path: "/", query, chosen, action, setChosen }))];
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
