// The runs, the workers, and the way to start a run.

import { get } from "./api.js";
import { card, h, setTitle, show, table } from "./dom.js";
import { count, duration, percent, rate, when } from "./format.js";
import { pace } from "./pace.js";
import { submitForm } from "./submit.js";
import { figure, state, verdictBar, verdictKey } from "./widgets.js";

const LISTED = 100;

export function overview(page, query) {
  setTitle("Runs");
  const [figures, list, workers, submit] = [h("div", { class: "figures" }), h("div"), h("div"), h("div")];
  page.append(h("h1", {}, "Runs"), figures, h("section", { class: "card" }, list), h("div", { class: "cards" }, card("New run", submit), card("Workers", workers)));
  return async () => {
    const [runs, status] = await Promise.all([get("api/runs"), get("api/status")]);
    const throughput = status.workers.reduce((total, worker) => total + worker.rate, 0);
    show(
      figures,
      figure("Running", count(status.running), `of ${count(runs.length)} ${runs.length === 1 ? "run" : "runs"}`),
      figure("Backlog", count(status.backlog), "puzzles without a result"),
      figure("Workers", count(status.workers.length), status.workers.length === 0 && status.backlog > 0 ? "⚠ none to take the backlog" : "connected"),
      figure("Throughput", rate(throughput), "over the last 5 s"),
    );
    const shown = query.has("all") ? runs : runs.slice(0, LISTED);
    show(list, runs.length === 0 ? welcome() : [runTable(shown), verdictKey()], shown.length < runs.length && h("a", { href: "#/?all" }, "Show all runs"));
    show(workers, workerTable(status.workers));
    if (!submit.hasChildNodes()) {
      submit.append(status.uploads ? submitForm(await get("api/openapi.json")) : h("p", {}, "To upload from here, start the aggregator with ", h("code", {}, "--ingest URL"), "."));
    }
  };
}

const welcome = () => [
  h("h2", {}, "No runs yet"),
  h("p", {}, "Drop a file or paste some puzzles below, or submit a corpus from a terminal:"),
  h("pre", {}, `puzzlemill submit puzzles.txt --ingest ${location.origin}`),
];

const runTable = (runs) =>
  table(
    ["Run", "State", "Verdicts", "#Results", "BP success", "#Rate", "#Time", "Started"],
    runs.map((run) => {
      const { perSecond, left } = pace(run);
      return [
        h("a", { href: `#/runs/${run.id}`, class: "name" }, run.name),
        state(run),
        verdictBar(run),
        run.state === "done" ? count(run.stored) : `${count(run.stored)} of ${count(run.total)}`,
        run.bp_method === "none" ? "–" : [percent(run.bp_success_rate, 1), " ", h("small", {}, run.bp_method)],
        rate(perSecond),
        left == null ? duration(run.seconds) : `${duration(left)} left`,
        when(run.started),
      ];
    }),
  );

const workerTable = (workers) =>
  workers.length === 0
    ? h("p", {}, "No worker is connected. Start one with ", h("code", {}, "puzzlemill worker"), ".")
    : table(["Worker", "#Partitions", "#Throughput"], workers.map((worker) => [worker.name, count(worker.partitions), rate(worker.rate)]));
