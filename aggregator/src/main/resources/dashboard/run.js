// One run's statistics.

import { get, runPath } from "./api.js";
import { card, h, show } from "./dom.js";
import { count, duration, percent } from "./format.js";
import { figure, shares, state, verdict } from "./widgets.js";

export function runView(page, id) {
  return async () => {
    const run = await get(runPath(id));
    show(
      page,
      h("h1", {}, run.name, " ", state(run)),
      h(
        "div",
        { class: "figures" },
        figure("Results", count(run.stored), `of ${count(run.total)}`),
        figure("BP success", percent(run.bp_success_rate, 1), run.bp_method),
        figure("Time", duration(run.seconds), ""),
      ),
      h(
        "div",
        { class: "cards" },
        card("Verdicts", shares("Verdict", run.verdicts, verdict, (name) => name)),
        card("Who decided", shares("Stage", run.decided_by)),
        card(`BP (${run.bp_method})`, shares("Status", run.bp_status)),
        card("Why BP gave up", shares("Reason", run.bp_reasons)),
        card("BP iterations", shares("Iterations", run.bp_iterations)),
      ),
    );
  };
}
